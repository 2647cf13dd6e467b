"""What `forces` prints for a strategic game, in each of its forms."""

import json
from dataclasses import asdict

from generator.game.strategic.forces import explanation
from generator.model.forces import Deployment
from generator.render.reports import force_data, force_text
from generator.scenario.strategic.model import StrategicScenario


def forces_report(
    scenario: StrategicScenario, deployment: Deployment, form: str, explain: bool
) -> str:
    """`form` is table, csv or json."""
    accounts = explanation.explain(scenario) if explain else ()
    if form == "json":
        data = force_data.forces_data(scenario, deployment)
        if explain:
            data["explanation"] = force_data.accounts_data(accounts)
            data["places"] = list(map(asdict, explanation.place_changes(scenario, deployment)))
        return json.dumps(data, indent=2) + "\n"
    if form == "csv":
        return (
            force_data.accounts_csv(accounts)
            if explain
            else force_data.forces_csv(scenario, deployment)
        )
    if explain:
        places = force_text.place_changes_text(
            scenario, explanation.place_changes(scenario, deployment)
        )
        return f"{force_text.accounts_text(scenario, accounts)}\n{places}"
    return force_text.forces_text(scenario, deployment)
