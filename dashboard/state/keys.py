"""Pictures with parts to tap, and rows of buttons.

Buttons are ours and not Streamlit's, so that every tap reaches the server by one ordered way, with
the stamp of the state that it was made on.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from markupsafe import Markup

from dashboard.state import actions, messages, session
from dashboard.state.actions import Action, Keys
from dashboard.ui import html
from dashboard.ui.picture import Width, mount


class Button(NamedTuple):
    """With no `action` it is disabled. `icon` is the name of a Material symbol.

    A button whose action is slow says `meanwhile` until it is done.
    """

    label: str
    action: Action | None
    icon: str = ""
    is_primary: bool = False
    meanwhile: str | None = None


def picture(control: str, markup: Markup, keys: Keys, width: Width = "stretch") -> None:
    """A tap on an element with `data-pick` carries out the action that `keys` has for it."""
    screen = session.screen()
    screen.offer(control, keys)
    mount(markup, control, width, control=control, stamp=screen.stamp, taken=screen.taken)
    messages.show_by(control)


def row(
    control: str, *buttons: Button, rests_on: Callable[[Any], object] = actions.everything
) -> None:
    markup = html.tag("div", *map(_drawn, buttons), class_="buttons")
    offered = {button.label: button.action for button in buttons if button.action}
    picture(control, markup, Keys(offered, rests_on), "content")


def undo_button() -> Button:
    return Button("Undo", actions.undo if session.screen().visit.can_undo else None, "undo")


def _drawn(button: Button) -> Markup:
    return html.button(
        button.label,
        button.label,
        html.tag("i", button.icon, aria_hidden="true") if button.icon else "",
        html.tag("span", button.label),
        data_meanwhile=button.meanwhile,
        class_="primary" if button.is_primary else None,
        disabled=None if button.action else "",
        data_repeats="" if button.action is actions.undo else None,
    )
