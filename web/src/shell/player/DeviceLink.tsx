import type { Link } from "../../kit/wire.gen";
import { api } from "../api";
import { PrivateLink } from "../Share";

export const DeviceLink = () => (
  <PrivateLink
    label="Play on another device"
    warning="Keep this link private: whoever opens it plays all your games as you."
    make={() => api<Link>("/me/link", { body: {} })}
  />
);
