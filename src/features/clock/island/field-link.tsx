import type { ReactElement, ReactNode } from "react";
import { useClockTools } from "./clock-context";

interface FieldLinkProps {
  name: string;
  className?: string;
  children: ReactNode;
}

/** A link to one of the form's fields, which may be folded away. */
export function FieldLink({ name, className = "arrow-link text-link", children }: FieldLinkProps): ReactElement {
  const { goTo } = useClockTools();
  return (
    <a
      href={`#${name}`}
      className={className}
      onClick={(event) => {
        event.preventDefault();
        goTo(name);
      }}
    >
      {children}
    </a>
  );
}
