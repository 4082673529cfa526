import { t } from "../../kit/messages";
import type { Link } from "../../kit/wire.gen";
import { api } from "../api";
import { PrivateLink } from "../Share";

export const DeviceLink = () => (
  <PrivateLink
    label={t("device-link")}
    warning={t("device-link-warning")}
    make={() => api<Link>("/me/link", { body: {} })}
  />
);
