import { t } from "../../kit/messages";
import { Switch } from "../controls";
import { usePreferences } from "../device";
import { toast } from "../toast";
import { useMe } from "./me";
import { obstacle, setNotifications } from "./notifications";

export function NotifySwitch() {
  const me = useMe();
  const { notify } = usePreferences();
  const why = obstacle();
  if (!me) return null;
  return (
    <Switch
      label={t("notify")}
      help={why ?? t("notify-help")}
      value={notify && !why}
      disabled={why !== null}
      onChange={(wanted) => setNotifications(me, wanted).catch(toast)}
    />
  );
}
