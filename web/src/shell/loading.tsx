import { useEffect, useState } from "preact/hooks";

/** The value of a promise, fetched again when `key` changes. The last value stays meanwhile. */
export function useLoaded<T>(
  key: unknown,
  load: () => Promise<T> | null,
): [T | null, Error | null] {
  const [outcome, setOutcome] = useState<[T | null, Error | null]>([null, null]);
  // `key` stands for all that `load` reads.
  useEffect(() => {
    let wanted = true;
    load()?.then(
      (value) => wanted && setOutcome([value, null]),
      (error) => wanted && setOutcome([null, error]),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return outcome;
}

/** A page that is still loading, or that failed to. */
export function Waiting({ error }: { error?: Error | null }) {
  return (
    <main class="notice">
      <h1 class={error ? undefined : "fade-in"}>{error ? error.message : "Setting the table…"}</h1>
      {error && (
        <a class="button primary" href="/">
          Back to the games
        </a>
      )}
    </main>
  );
}
