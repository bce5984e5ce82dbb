"""Pictures with parts to tap, and rows of buttons.

Buttons are ours and not Streamlit's, so that every tap reaches the server by one ordered way, with
the stamp of the state that it was made on.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import streamlit as st
from markupsafe import Markup

from dashboard.state import actions, messages, session
from dashboard.state.actions import Action, Keys
from dashboard.ui import html, page
from dashboard.ui.picture import Width, mount

ANSWERS = "answers"


class Button(NamedTuple):
    """With no `action` it is disabled. `icon` is the name of a Material symbol.

    A button whose action is slow says `meanwhile` until it is done. One that `repeats` counts every
    tap, however quick.
    """

    label: str
    action: Action | None
    icon: str = ""
    is_primary: bool = False
    meanwhile: str | None = None
    repeats: bool = False


def picture(
    control: str, markup: Markup, keys: Keys, width: Width = "stretch", *, has_message: bool = True
) -> None:
    """A tap on an element with `data-pick` carries out the action that `keys` has for it.

    Without `has_message`, the page has a place of its own for what the action says.
    """
    screen = session.screen()
    screen.offer(control, keys)
    mount(markup, control, width, control=control, stamp=screen.stamp, taken=screen.taken)
    if has_message:
        messages.show_by(control)


def row(
    control: str, *buttons: Button, rests_on: Callable[[Any], object] = actions.everything
) -> None:
    markup = html.tag("div", *map(drawn, buttons), class_="buttons")
    offered = {button.label: button.action for button in buttons if button.action}
    picture(control, markup, Keys(offered, rests_on), "content")


def question() -> None:
    """What the last action has to ask, if anything, with a button for each answer."""
    message = session.screen().visit.message
    if not message or not (asked := message.question):
        messages.show_by(ANSWERS)
        return
    lists = [html.table([title], zip(lines)) for title, lines in asked.evidence.items() if lines]
    answers = [Button(label, action) for label, action in asked.answers.items()]
    with st.container(key="question"):  # The stylesheet holds it in view.
        page.show(html.tag("p", message.text, role="alert"), *lists)
        row(ANSWERS, *answers, Button("Cancel", lambda state: state))


def player(
    control: str,
    back: Action | None,
    on: Action | None,
    rewind: Action,
    rests_on: Callable[[Any], object],
) -> None:
    """Previous, Play and Next. Play takes steps `on` by itself: see `replay.js`."""
    previous = Button("Previous", back, "chevron_left", repeats=True)
    following = Button("Next", on, "chevron_right", repeats=True)
    faces = (("play_arrow", "Play"), ("pause", "Pause"))
    both = (html.tag("b", _icon(icon), label, class_=label.lower()) for icon, label in faces)
    play = html.tag("button", *both, data_plays="")
    markup = html.tag("div", drawn(previous), play, drawn(following), class_="buttons")
    steps = {"Previous": back, "Next": on, "Rewind": rewind}
    offered = {pick: action for pick, action in steps.items() if action}
    picture(control, markup, Keys(offered, rests_on), "content")


def undo_button() -> Button:
    action = actions.undo if session.screen().visit.can_undo else None
    return Button("Undo", action, "undo", repeats=True)


def _icon(name: str) -> Markup:
    return html.tag("i", name, aria_hidden="true")


def drawn(button: Button) -> Markup:
    return html.button(
        button.label,
        button.label,
        _icon(button.icon) if button.icon else "",
        html.tag("span", button.label),
        data_meanwhile=button.meanwhile,
        class_="primary" if button.is_primary else None,
        disabled=None if button.action else "",
        data_repeats="" if button.repeats else None,
    )
