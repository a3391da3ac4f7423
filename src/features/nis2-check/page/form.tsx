import type { ReactElement, ReactNode } from "react";
import { useSite } from "../../../pages/use-site";
import { answerTo } from "../../../site/answers";
import { Choice, Field } from "../../../ui/field";
import type { Check } from "../rules/nis2-check";
import { currencies, figureNames, presences, type SectorGroup, sectorGroups, units } from "../rules/nis2-terms";
import { sectorName } from "./check-words";
import { type Asked, problemText } from "./questions";

function SizeFields({ check, query }: Asked): ReactElement {
  const tools = useSite();
  const { compliance } = tools.t;
  const hasRate = tools.site.page("compliance-check").exchangeRate !== undefined;
  const options = {
    currency: currencies.filter((id) => id === "eur" || hasRate).map((id) => [id, compliance.currencies[id]()]),
    unit: units.map((id) => [id, compliance.units[id]()]),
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
              {options[name].map(([id, label]) => (
                <option key={id} value={id}>
                  {label}
                </option>
              ))}
            </select>
          )}
        </Field>
      ))}
    </fieldset>
  );
}

interface ChoicesProps {
  check: Check;
  name: "eu" | "designated";
  legend: string;
  children: ReactNode;
}

function Choices({ name, legend, children, check }: ChoicesProps): ReactElement {
  const error = problemText(name, check, useSite());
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

export function CheckForm({ check, query }: Asked): ReactElement {
  const tools = useSite();
  const { compliance } = tools.t;
  const page = tools.site.page("compliance-check");
  const { sector, eu, designated } = check.entity;
  return (
    <form action={tools.to("/compliance/check#answer")} className="panel grid gap-6 self-start">
      <Choices name="eu" legend={compliance.eu()} check={check}>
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
        error={problemText("sector", check, tools)}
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
      <SizeFields check={check} query={query} />
      <Choices name="designated" legend={compliance.designation()} check={check}>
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
