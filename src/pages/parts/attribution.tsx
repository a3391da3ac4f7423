import type { ReactElement } from "react";
import type { Speaker } from "../../schema/resolved";
import { Avatar } from "../../ui/avatar";

export function Attribution({ name, role, company, portrait }: Speaker): ReactElement {
  return (
    <span className="flex flex-wrap items-center gap-x-4 gap-y-2">
      <Avatar name={name} portrait={portrait} />
      <span className="caption flex-[1_1_8rem]">
        <span className="block font-bold text-ink">{name}</span>
        <span className="block">{role}</span>
        {company}
      </span>
    </span>
  );
}
