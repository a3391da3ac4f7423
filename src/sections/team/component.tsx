import type { ReactElement } from "react";
import { Avatar } from "../../ui/avatar";
import { Grid } from "../../ui/grid";
import { hyphenated } from "../../ui/hyphenated";
import { Tags } from "../../ui/tags";
import type { SectionProps } from "../components";
import { Frame } from "../frame";

export function Team({ section }: SectionProps<"team">): ReactElement {
  return (
    <Frame of={section}>
      <Grid className="gap-x-8 gap-y-12">
        {section.items.map(({ id, name, role, bio, portrait, certificates, url }) => (
          <li key={id} className="grid max-w-text content-start gap-1">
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
      </Grid>
    </Frame>
  );
}
