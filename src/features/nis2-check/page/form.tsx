import type { ReactElement, ReactNode } from "react";
import { useSite } from "../../../pages/use-site";
import { answerTo } from "../../../site/answers";
import { Choice, Field } from "../../../ui/field";
import { type FigureName, figureNames, presences, type SectorGroup, sectorGroups } from "../rules/nis2-terms";
import { sectorName } from "./check-words";
import { type Asked, problemText } from "./questions";

/** Matches this text only. The form is not validated: the pattern lets stale.css see that a field was changed. */
const exactly = (text: string): string =>
  [...text].map((character) => `\\u{${character.codePointAt(0)?.toString(16)}}`).join("");

function FigureField({ name, ...asked }: Asked & { name: FigureName }): ReactElement {
  const tools = useSite();
  const { compliance } = tools.t;
  const typed = answerTo(asked.query, name).replace(/\p{Cc}/gu, " ");
  const error = problemText(name, asked, tools);
  return (
    <Field
      id={name}
      label={compliance[name]()}
      aside={`(${name === "staff" ? compliance.staffUnit() : compliance.millions()})`}
      error={error}
    >
      {(control) => (
        <input
          {...control}
          aria-invalid={error !== undefined}
          type="text"
          name={name}
          inputMode="decimal"
          autoComplete="off"
          placeholder={compliance.notKnown()}
          pattern={asked.query.size > 0 ? exactly(typed) : undefined}
          defaultValue={typed}
        />
      )}
    </Field>
  );
}

interface ChoicesProps extends Asked {
  name: "eu" | "designated";
  legend: string;
  children: ReactNode;
}

function Choices({ name, legend, children, ...asked }: ChoicesProps): ReactElement {
  const error = problemText(name, asked, useSite());
  return (
    <fieldset id={name} tabIndex={-1} aria-describedby={error && `${name}-error`} className="text-note">
      <legend className="mb-1 font-bold">{legend}</legend>
      {children}
      {error && (
        <p id={`${name}-error`} className="mt-1.5 text-alarm">
          {error}
        </p>
      )}
    </fieldset>
  );
}

export function CheckForm(asked: Asked): ReactElement {
  const tools = useSite();
  const { compliance } = tools.t;
  const page = tools.site.page("compliance-check");
  const { sector, eu, designated } = asked.check.entity;
  return (
    <form action={tools.to("/compliance/check#answer")} noValidate className="panel grid gap-6 self-start print:hidden">
      <Choices name="eu" legend={compliance.eu()} {...asked}>
        <p className="caption mb-1">{compliance.euHint()}</p>
        {presences.map((presence) => (
          <Choice key={presence} type="radio" name="eu" value={presence} checked={eu === presence}>
            {compliance[presence]()}
          </Choice>
        ))}
      </Choices>
      <Field
        id="sector"
        label={compliance.sector()}
        hint={compliance.sectorHint()}
        error={problemText("sector", asked, tools)}
      >
        {(control) => (
          <select {...control} name="sector" defaultValue={sector ?? ""}>
            <option value="">{compliance.chooseSector()}</option>
            {(Object.keys(sectorGroups) as SectorGroup[]).map((group) => (
              <optgroup key={group} label={page.sectorGroups[group]}>
                {sectorGroups[group].map((id) => (
                  <option key={id} value={id}>
                    {sectorName(id, tools)}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
        )}
      </Field>
      <fieldset className="grid gap-4">
        <legend className="caption mb-3">{compliance.sizeHint()}</legend>
        {figureNames.map((name) => (
          <FigureField key={name} name={name} {...asked} />
        ))}
      </fieldset>
      <Choices name="designated" legend={compliance.designation()} {...asked}>
        <Choice type="checkbox" name="designated" value="yes" checked={designated === true}>
          {compliance.designated()}
        </Choice>
      </Choices>
      <button type="submit" className="button-primary">
        {compliance.submit()}
      </button>
    </form>
  );
}
