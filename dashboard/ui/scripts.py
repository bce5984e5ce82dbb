"""Our components, whose code is the ES modules in `dashboard/scripts/`.

Streamlit serves a version 2 component's files only from an installed package, which a fresh clone
is not. It serves the folder of any version 1 component, so the modules go that way.
"""

import hashlib
import json
from pathlib import Path
from string import Template

import streamlit as st
from markupsafe import Markup
from streamlit import runtime
from streamlit.components.v1.custom_component import CustomComponent
from streamlit.components.v2.types import ComponentRenderer

FOLDER = Path(__file__).parent.parent / "scripts"
FILES = sorted(FOLDER.glob("*.js"))
# It is in the files' address, so a browser cannot take those of an earlier release from its cache.
VERSION = hashlib.sha256(b"".join(file.read_bytes() for file in FILES)).hexdigest()[:12]
NAME = f"scripts-{VERSION}"
ADDRESS = f"component/{NAME}/"  # Beside every page, whatever the sub-path.
# It asks for every module at once, since a chain of imports would cost a round trip for each link.
LOADER = Template("""
const load = (file) => import(new URL("$address" + file, document.baseURI));
const modules = Promise.all([load("$name.js"), ...$files.map(load)]);
export default async (drawn) => (await modules)[0].default(drawn);
""")


def serve() -> None:
    """Call this before a browser may ask for the modules. It needs no session."""
    declared = CustomComponent(NAME, path=str(FOLDER), url=None, module_name=__name__)
    runtime.get_instance().component_registry.register_component(declared)


def preloads() -> Markup:
    """Tags for a page's first HTML, by which the modules come while Streamlit is loading."""
    serve()
    link = Markup('<link rel="modulepreload" href="{}">')
    return Markup("\n").join(link.format(ADDRESS + file.name) for file in FILES)


def component(name: str) -> ComponentRenderer:
    """The component that is the default export of the module of that name."""
    files = json.dumps([file.name for file in FILES])
    loader = LOADER.substitute(address=ADDRESS, name=name, files=files)
    return st.components.v2.component(name, js=loader, isolate_styles=False)
