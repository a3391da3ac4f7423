import type { ReactElement, ReactNode } from "react";
import { type Check, type FigureName, figureNames } from "../../compliance/nis2-check";
import { type SectorGroup, sectorGroups } from "../../compliance/nis2-terms";
import { Choice, Field } from "../../ui/field";
import { useSite } from "../use-site";

interface FormProps {
  check: Check;
  query: URLSearchParams;
}

function FigureField({ name, check, query }: FormProps & { name: FigureName }): ReactElement {
  const { t, to, format, language } = useSite();
  const problem = check.problems[name];
  const typed = query.get(name) ?? "";

  let error: ReactNode = problem && t.compliance.problems.unreadable();
  if (problem && "readings" in problem) {
    const inMillions = problem.kind === "euros";
    const choices = problem.readings.map((reading) => {
      // A fourth decimal keeps 1.234 from being asked about again.
      const plain = String(reading).replace(/\.\d{3}$/, "$&0");
      const answered = new URLSearchParams(query);
      answered.set(name, (language === "no" ? plain.replace(".", ",") : plain) + (inMillions ? " m" : ""));
      return (
        <a
          key={reading}
          href={to(`/compliance/check?${answered}#answer`)}
          className="button-secondary mr-2 mt-2 min-h-11 px-4"
        >
          {Number.isInteger(reading) ? reading : format.number(reading)}
          {inMillions && ` ${t.compliance.millionsAfter()}`}
        </a>
      );
    });
    error = (
      <>
        <span className="block">{t.compliance.problems[problem.kind]({ typed })}</span>
        {choices}
      </>
    );
  }
  return (
    <Field
      id={name}
      label={t.compliance[name]()}
      aside={name === "staff" ? undefined : `(${t.compliance.millions()})`}
      error={error}
    >
      {(control) => (
        <input {...control} type="text" name={name} inputMode="decimal" autoComplete="off" defaultValue={typed} />
      )}
    </Field>
  );
}

export function CheckForm({ check, query }: FormProps): ReactElement {
  const { site, t, to } = useSite();
  const page = site.pages["compliance-check"];
  const { sector, eu, designated } = check.entity;
  return (
    <form action={to("/compliance/check#answer")} className="panel grid gap-6 self-start print:hidden">
      <Field id="sector" label={t.compliance.sector()} error={check.problems.sector && t.compliance.problems.sector()}>
        {(control) => (
          <select {...control} name="sector" defaultValue={sector ?? ""}>
            <option value="">{t.compliance.chooseSector()}</option>
            {(Object.keys(sectorGroups) as SectorGroup[]).map((group) => (
              <optgroup key={group} label={page.sectorGroups[group]}>
                {sectorGroups[group].map((id) => (
                  <option key={id} value={id}>
                    {page.sectors[id]}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
        )}
      </Field>
      <fieldset className="grid gap-4">
        <legend className="caption mb-3">{t.compliance.sizeHint()}</legend>
        {figureNames.map((name) => (
          <FigureField key={name} name={name} check={check} query={query} />
        ))}
      </fieldset>
      <fieldset className="flex gap-8">
        <legend className="text-note font-bold">{t.compliance.eu()}</legend>
        <Choice type="radio" name="eu" value="yes" checked={eu === true}>
          {t.compliance.yes()}
        </Choice>
        <Choice type="radio" name="eu" value="no" checked={eu === false}>
          {t.compliance.no()}
        </Choice>
      </fieldset>
      <div className="text-note">
        <Choice type="checkbox" name="designated" value="yes" checked={designated === true}>
          {t.compliance.designated()}
        </Choice>
      </div>
      <button type="submit" className="button-primary">
        {t.compliance.submit()}
      </button>
    </form>
  );
}
