"""What the page is told, as plain data. static/js/types.d.ts has the same shapes."""

from generator.studio.views.interface import Viewer
from generator.tasks.edit.snapshot import Snapshot


def viewer_for(snapshot: Snapshot) -> Viewer:
    if snapshot.is_on_hexes:
        from generator.studio.views.campaign import CampaignViewer

        return CampaignViewer()
    from generator.studio.views.strategic import StrategicViewer

    return StrategicViewer()
