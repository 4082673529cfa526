import { useEffect, useState } from "preact/hooks";
import { t } from "../kit/messages";
import { page } from "./address";
import { sentence } from "./api";
import { LanguageSwitch } from "./LanguageSwitch";

/**
 * The value of a promise, its failure, and a way to try again. It is fetched again when `key`
 * changes. The last value stays meanwhile, and after a failure.
 */
export function useLoaded<T>(
  key: unknown,
  load: () => Promise<T> | null,
): [value: T | null, error: Error | null, retry: () => void] {
  const [value, setValue] = useState<T | null>(null);
  const [error, setError] = useState<Error | null>(null);
  const [tries, setTries] = useState(0);
  // `key` stands for all that `load` reads.
  useEffect(() => {
    let wanted = true;
    setError(null);
    load()?.then(
      (value) => wanted && setValue(() => value),
      (error) => wanted && setError(error),
    );
    return () => {
      wanted = false;
    };
  }, [key, tries]);
  return [value, error, () => setTries((count) => count + 1)];
}

interface Props {
  error: Error | null;
  retry: () => void;
}

/** A page that is still loading, or that failed to. */
export function Waiting({ error, retry }: Props) {
  return (
    <main class="notice">
      <h1 class={error ? undefined : "fade-in"}>{error ? sentence(error) : t("loading")}</h1>
      {error && (
        <div class="row">
          <button type="button" class="button primary" onClick={retry}>
            {t("try-again")}
          </button>
          {/* The page that failed may be the one that this leads to. */}
          <a class="button" href={page()} onClick={retry}>
            {t("back-to-games")}
          </a>
          <LanguageSwitch />
        </div>
      )}
    </main>
  );
}

/** Says that a part of a page failed to load, if it did. */
export function Failure({ error, retry }: Props) {
  if (!error) return null;
  return (
    <div class="failure" role="alert">
      <p>{sentence(error)}</p>
      <button type="button" class="button" onClick={retry}>
        {t("try-again")}
      </button>
    </div>
  );
}
