import { z } from "zod";
import { action } from "./action/schema";
import { diagram } from "./diagram/schema";
import { downloads } from "./downloads/schema";
import { figures } from "./figures/schema";
import { form } from "./form/schema";
import { hero } from "./hero/schema";
import { list } from "./list/schema";
import { logos } from "./logos/schema";
import { newsletter } from "./newsletter/schema";
import { points } from "./points/schema";
import { prices } from "./prices/schema";
import { questions } from "./questions/schema";
import { quotes } from "./quotes/schema";
import { safeguards } from "./safeguards/schema";
import { supplierFacts } from "./supplier-facts/schema";
import { support } from "./support/schema";
import { table } from "./table/schema";
import { tags } from "./tags/schema";
import { team } from "./team/schema";
import { text } from "./text/schema";

/** The build's table of sections, in the order that the editor and the reference offer them. */
export const sectionSchema = z
  .discriminatedUnion("type", [
    hero,
    text,
    points,
    list,
    action,
    form,
    prices,
    logos,
    downloads,
    figures,
    quotes,
    team,
    questions,
    table,
    diagram,
    tags,
    newsletter,
    support,
    supplierFacts,
    safeguards,
  ])
  .meta({ title: "Section" });
