import type { ReactElement, ReactNode } from "react";

interface GridProps {
  as?: "ul" | "ol" | "dl";
  className: string;
  children: ReactNode[];
}

/** Three columns where there is room, unless two or four give full rows. It fits a column as well as a page. */
export function Grid({ as: List = "ul", className, children }: GridProps): ReactElement {
  const count = children.length;
  const widest = count % 4 === 0 && count % 3 !== 0 ? "@three:grid-cols-4" : count > 2 && "@three:grid-cols-3";
  return (
    <div className="@container">
      <List className={["grid", count > 1 && "@two:grid-cols-2", widest, className].filter(Boolean).join(" ")}>
        {children}
      </List>
    </div>
  );
}
