import { say, type Text, t } from "../kit/messages";
import { endpoint } from "./address";

/** A failure with a sentence for a person. Status 0 means that the server was not reached. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
    /** The server's own, with its id and arguments. */
    readonly detail?: Text,
  ) {
    super(message);
  }
}

/** What to tell a person about a failure. The browser's own words are for the console. */
export const sentence = (error: unknown) =>
  error instanceof ApiError ? error.message : t("error-page");

export const unreachable = (status = 0) => new ApiError(t("error-unreachable"), status);

interface Call {
  /** In place of the player's cookie. */
  token?: string;
  /** Makes the call a POST. A string is sent as it is. */
  body?: unknown;
  method?: "DELETE";
  /** How many milliseconds to wait for the answer. */
  patience?: number;
}

const PATIENCE_MS = 20_000;
/** The server gives up on these after five minutes. */
const STUDY_MS = 330_000;
const STUDIES = /\/(ban|branches|export|hint|record|replays|reviews|tryouts|verdict)(\?|$)/;
/** What a proxy says, with no sentence of ours, while the server behind it is down. */
const GATEWAY = [502, 503, 504];

/** Whether the server may never have heard of the request, or we of its answer. */
export const wasLost = (error: unknown) => error instanceof ApiError && error.status === 0;

const waiting = new Set<AbortController>();

/** A network that dies closes nothing, so whoever notices that ends the requests that it holds. */
export function giveUpWaiting() {
  for (const call of waiting) call.abort();
}

const lost = () => Promise.reject(unreachable());

const textOf = (body: unknown) => (typeof body === "string" ? body : JSON.stringify(body));

/** A successful answer's body. */
export async function send(route: string, call: Call = {}): Promise<Blob> {
  const slow = STUDIES.test(route) || call.method === "DELETE";
  const control = new AbortController();
  const timer = setTimeout(() => control.abort(), call.patience ?? (slow ? STUDY_MS : PATIENCE_MS));
  waiting.add(control);
  try {
    return await (await exchange(route, call, control.signal)).blob().catch(lost);
  } finally {
    clearTimeout(timer);
    waiting.delete(control);
  }
}

/** The server takes our cookie only beside our header. */
async function exchange(route: string, { token, body, method }: Call, signal: AbortSignal) {
  const headers = new Headers({ "X-Gamenight-Page": "1", "X-Gamenight-Messages": "1" });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body !== undefined) headers.set("Content-Type", "application/json");
  const how = { method: method ?? (body === undefined ? "GET" : "POST"), headers, signal };
  const response = await fetch(endpoint(route), { ...how, body: textOf(body) }).catch(lost);
  if (response.ok) return response;
  const { detail } = (await response.json().catch(() => null)) ?? {};
  const { status } = response;
  if (typeof (detail?.text ?? detail) === "string") throw new ApiError(say(detail), status, detail);
  throw unreachable(GATEWAY.includes(status) ? 0 : status);
}

const posting = new Map<string, Promise<string>>();

/** The answer's text. A POST that is still on its way is not sent again. */
export function request(route: string, call: Call = {}): Promise<string> {
  const ask = () => send(route, call).then((answer) => answer.text());
  if (call.body === undefined) return ask();
  const key = [route, call.token, textOf(call.body)].join("\n");
  const answer = posting.get(key) ?? ask().finally(() => posting.delete(key));
  posting.set(key, answer);
  return answer;
}

export async function api<T>(route: string, call?: Call): Promise<T> {
  const text = await request(route, call);
  try {
    return text ? JSON.parse(text) : (undefined as T);
  } catch {
    throw unreachable(); // something else answered, such as a network's sign-in page
  }
}
