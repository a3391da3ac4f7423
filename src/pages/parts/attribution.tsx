import type { ReactElement } from "react";
import type { Speaker } from "../../schema/resolved";
import { Avatar } from "../../ui/avatar";

export function Attribution({ name, role, company, portrait }: Speaker): ReactElement {
  return (
    <span className="flex items-center gap-4">
      <Avatar name={name} portrait={portrait} />
      <span className="caption">
        <span className="block font-bold text-ink">{name}</span>
        <span className="block">{role}</span>
        {company}
      </span>
    </span>
  );
}
