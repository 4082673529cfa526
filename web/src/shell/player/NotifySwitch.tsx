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
      label="Notifications"
      help={why ?? "Of your turn, an invitation or a question, when you are not looking."}
      value={notify && !why}
      disabled={why !== null}
      onChange={(wanted) => setNotifications(me, wanted).catch(toast)}
    />
  );
}
