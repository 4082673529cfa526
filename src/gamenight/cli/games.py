"""`gamenight games`."""

from gamenight.cli.common import AsJson, out, print_json
from gamenight.core.game import load
from gamenight.core.installed import game_ids
from gamenight.core.rules.options import count


def games(as_json: AsJson = False) -> None:
    """List the games and their options and modules."""
    found = [load(game_id) for game_id in game_ids()]
    if as_json:
        from gamenight.server.pictures import game_info

        return print_json([game_info(game) for game in found])
    for game in found:
        out.print(f"{game.id}: {game.name}, {count(game.players)} players", style="bold")
        out.print(f"  {game.blurb}")
        for key, option in game.options.items():
            values = "|".join(str(value).lower() for value in option.values)
            out.print(f"  --option {key.replace('_', '-')}={values}", style="dim")
        for id, module in game.modules.items():
            out.print(f"  --with {id}: {module.help}", style="dim")
    return None
