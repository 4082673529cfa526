### A designer's sets of house rules, and trying a thing out.

trial-unchanged = No player gets this, and it is as shipped, so there is nothing to measure. Change it first.
trial-not-in-play = With these options, { $name } is never in play.
trial-no-thing = { $game } has nothing at { $path }.
trial-failed = The experiment could not be run with these rules.
trial-busy = One experiment of yours is running already. Wait for it, or stop it.
trial-queue = The server has { $limit } experiments waiting. Try again in a few minutes.
trial-unknown = You have no such experiment.

rule-set-unknown = There is no such set of house rules. It may have been deleted.
rule-set-taken = You have a set called { $name } already.
rule-set-limit = You can keep { $limit } sets of house rules. Delete one first.
