import type { ReactElement } from "react";
import { useSite } from "../../../pages/use-site";
import { answerTo } from "../../../site/query";
import { Choices, Options } from "../../../ui/choices";
import { Field } from "../../../ui/field";
import { currencies, figureNames, presences, type SectorGroup, sectorGroups, units } from "../rules/nis2-terms";
import { sectorName } from "./check-words";
import { type CheckProps, problemText } from "./questions";

function SizeFields({ check, query }: CheckProps): ReactElement {
  const tools = useSite();
  const { compliance } = tools.t;
  const hasRate = tools.site.page("compliance-check").exchangeRate !== undefined;
  const options = {
    currency: <Options values={hasRate ? currencies : ["eur"]} labelOf={(id) => compliance.currencies[id]()} />,
    unit: <Options values={units} labelOf={(id) => compliance.units[id]()} />,
  };
  return (
    <fieldset className="grid gap-4 sm:grid-cols-2">
      <legend className="caption mb-3">{compliance.sizeHint()}</legend>
      {figureNames.map((name) => (
        <Field
          key={name}
          id={name}
          label={compliance[name]()}
          aside={name === "staff" ? `(${compliance.staffUnit()})` : undefined}
          error={problemText(name, check, tools)}
          className="col-span-full"
        >
          {(control) => (
            <input
              {...control}
              type="text"
              name={name}
              inputMode="decimal"
              autoComplete="off"
              placeholder={compliance.notKnown()}
              defaultValue={answerTo(query, name)}
            />
          )}
        </Field>
      ))}
      {(["currency", "unit"] as const).map((name) => (
        <Field key={name} id={name} label={compliance[name]()} error={problemText(name, check, tools)}>
          {(control) => (
            <select {...control} name={name} defaultValue={check[name] ?? ""}>
              <option value="">{compliance.choose()}</option>
              {options[name]}
            </select>
          )}
        </Field>
      ))}
    </fieldset>
  );
}

export function CheckForm({ check, query }: CheckProps): ReactElement {
  const tools = useSite();
  const { compliance } = tools.t;
  const page = tools.site.page("compliance-check");
  const { sector, eu, designated } = check.entity;
  const sectorError = problemText("sector", check, tools);
  return (
    <form id="check" action={tools.to("/compliance/check#answer")} className="panel grid gap-6 self-start">
      <Choices
        type="radio"
        name="eu"
        legend={compliance.eu()}
        hint={compliance.euHint()}
        error={problemText("eu", check, tools)}
        values={presences}
        labelOf={(presence) => compliance[presence]()}
        isChosen={(presence) => presence === eu}
      />
      <Field id="sector" label={compliance.sector()} hint={compliance.sectorHint()} error={sectorError}>
        {(control) => (
          <select {...control} name="sector" defaultValue={sector ?? ""}>
            <option value="">{compliance.chooseSector()}</option>
            {(Object.keys(sectorGroups) as SectorGroup[]).map((group) => (
              <optgroup key={group} label={page.sectorGroups[group]}>
                <Options values={sectorGroups[group]} labelOf={(id) => sectorName(id, tools)} />
              </optgroup>
            ))}
          </select>
        )}
      </Field>
      <SizeFields check={check} query={query} />
      <Choices
        type="checkbox"
        name="designated"
        legend={compliance.designation()}
        error={problemText("designated", check, tools)}
        values={["yes"]}
        labelOf={() => compliance.designated()}
        isChosen={() => designated}
      />
      <button type="submit" className="button-primary">
        {compliance.submit()}
      </button>
    </form>
  );
}
