import type { ReactElement } from "react";
import type { TextPage } from "../../schema/resolved";
import { Avatar } from "../../ui/avatar";
import { hyphenated } from "../../ui/hyphenated";
import { Tags } from "../../ui/tags";
import { useSite } from "../use-site";
import { Section } from "./section";

export function Team({ team }: { team: TextPage["team"] }): ReactElement | undefined {
  const everybody = useSite().site.people;
  const people = team?.people?.flatMap((id) => everybody.filter((person) => person.id === id)) ?? everybody;
  if (!team || people.length === 0) return undefined;
  return (
    <Section id="team" head={team} claims={people}>
      <ul className="thirds">
        {people.map(({ id, name, role, bio, portrait, certificates, url }) => (
          <li key={id} className="grid content-start gap-1">
            <div className="mb-4">
              <Avatar name={name} portrait={portrait} large />
            </div>
            <h3 className="text-item">{url ? <a href={url}>{name}</a> : hyphenated(name)}</h3>
            {role && <p className="text-note font-bold text-accent">{role}</p>}
            {bio && <p className="mt-2 pr-4 text-note text-muted">{bio}</p>}
            {certificates && (
              <div className="mt-3">
                <Tags items={certificates} />
              </div>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
