import type { MouseEvent, ReactElement, ReactNode } from "react";
import type { FieldName } from "../rules/clock";
import { useClock } from "./use-clock";

interface FieldLinkProps {
  name: FieldName;
  className?: string;
  children: ReactNode;
}

/** A link to one of the form's fields. Without a script, the form that belongs to an answer is a page of its own. */
export function FieldLink({ name, className = "arrow-link text-link", children }: FieldLinkProps): ReactElement {
  const { path, query, isLocked, goTo } = useClock();
  const page = isLocked ? `${path}?${query}&edit=yes` : "";
  const follow = (event: MouseEvent): void => {
    event.preventDefault();
    goTo(name);
  };
  return (
    <a href={`${page}#${name}`} className={className} onClick={follow}>
      {children}
    </a>
  );
}
