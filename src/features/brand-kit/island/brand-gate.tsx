import { type ReactElement, type SubmitEvent, useRef, useState } from "react";
import { postJson } from "../../../platform/post-json";
import { Field } from "../../../ui/field";
import { BrandKit, type Kit, type KitProps } from "./brand-kit";

interface BrandGateProps extends KitProps {
  language: string;
  logo: { src: string; needsPlate: boolean };
  /** Shown when the form was posted before its script arrived, or without one. */
  error?: string | undefined;
}

/** The logos live in this component's state only, so a reload locks them again. */
export function BrandGate({ language, logo, error: firstError, ...kitProps }: BrandGateProps): ReactElement {
  const { labels } = kitProps;
  const input = useRef<HTMLInputElement>(null);
  const [kit, setKit] = useState<Kit>();
  const [error, setError] = useState(firstError);
  const [waiting, setWaiting] = useState(false);

  async function unlock(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    setWaiting(true);
    setError(undefined);
    const answer = await postJson<Kit>(event.currentTarget.action, { key: input.current?.value }, "logos");
    setWaiting(false);
    if (answer.outcome === "accepted") return setKit(answer.body);
    setError(answer.message ?? labels.noAnswer);
    input.current?.focus();
  }

  if (kit) return <BrandKit kit={kit} {...kitProps} />;
  return (
    <div className="mx-auto grid max-w-[56rem] overflow-hidden rounded border bg-card md:grid-cols-[2fr_3fr]">
      <div className="dark-band grid place-items-center p-8">
        <img src={logo.src} alt="" className={`logo h-16 md:h-32 ${logo.needsPlate ? "on-plate" : ""}`} />
      </div>
      <form
        method="post"
        action={`/api/brand-assets?lang=${language}`}
        data-needs-script=""
        onSubmit={unlock}
        className="grid gap-5 p-5 sm:p-10"
      >
        <Field id="brand-key" label={labels.key} error={error && <span role="alert">{error}</span>}>
          {(control) => (
            <input
              {...control}
              ref={input}
              name="key"
              type="password"
              autoComplete="current-password"
              placeholder={labels.placeholder}
            />
          )}
        </Field>
        <button type="submit" disabled={waiting} className="button-primary">
          <span key={String(waiting)}>{waiting ? labels.loading : labels.submit}</span>
        </button>
        <p className="caption">{labels.hint}</p>
      </form>
    </div>
  );
}
