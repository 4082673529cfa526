import type { ComponentChildren } from "preact";
import { t } from "../../../kit/messages";
import { api } from "../../api";
import { Failure, useLoaded } from "../../loading";
import { toast } from "../../toast";

/** One of the keeper's lists, a way to draw it, and requests after which it is loaded again. */
export function useKept<T>(route: string) {
  const [rows, error, reload] = useLoaded(route, () => api<T[]>(`/admin/${route}`));
  return {
    reload,
    post: (route: string, body = {}) => api(`/admin/${route}`, { body }).then(reload, toast),
    erase: (route: string) => api(`/admin/${route}`, { method: "DELETE" }).then(reload, toast),
    list: (draw: (row: T, at: number) => ComponentChildren) => (
      <>
        <Failure error={error} retry={reload} />
        {rows?.length === 0 && <small>{t("keeper-none")}</small>}
        <ul class="items">{rows?.map(draw)}</ul>
      </>
    ),
  };
}
