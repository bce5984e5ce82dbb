// Shares this page's address with a button's query: by the system's sheet on a phone, else by the
// clipboard. Browsers lend those only to HTTPS and localhost, so elsewhere the link is shown.

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

const hasSheet = () =>
  navigator.share && matchMedia("(pointer: coarse), (max-width: 640px)").matches;

export function nameShareButtons(root) {
  for (const button of root.querySelectorAll("[data-on-phones]")) {
    if (hasSheet()) button.textContent = button.ariaLabel = button.dataset.onPhones;
  }
}

export async function share(root, button) {
  if (!button) return;
  if (button.dataset.caution) warn(root, "partial", button.dataset.caution);
  if (button.dataset.file) return download(button.dataset.file);
  const link = linkTo(button.dataset.share);
  if (LOOPBACK.test(new URL(link).hostname)) sayThatItIsLocal(root);
  if (!(hasSheet() && (await offerSheet(link)))) await copy(button, link);
}

// By the page's own button for it, which `page.download` has drawn.
function download(file) {
  document.querySelector(`.st-key-get-${file.replace(".", "-")} button`)?.click();
}

function linkTo(query) {
  const path = location.pathname.replace("/~/+/", "/"); // Community Cloud's frame around an app.
  const publicRoot = document.querySelector('meta[name="public-url"]')?.content;
  const page = publicRoot ? publicRoot + path.slice(path.lastIndexOf("/")) : location.origin + path;
  return query ? `${page}?${query}` : page;
}

// Whether the sheet came up. To close it is the visitor's choice, and no failure.
async function offerSheet(url) {
  try {
    await navigator.share({ title: document.querySelector(".stMain h1").textContent, url });
    return true;
  } catch (error) {
    return error.name === "AbortError";
  }
}

async function copy(button, link) {
  try {
    await navigator.clipboard.writeText(link);
    button.textContent = "Link copied";
    setTimeout(() => (button.textContent = button.ariaLabel), 2000);
  } catch {
    const box = Object.assign(document.createElement("input"), { value: link, readOnly: true });
    box.ariaLabel = "The link, to copy";
    button.replaceWith(box);
    box.select();
  }
}

function sayThatItIsLocal(root) {
  const how = { href: "hosting", target: "_blank", textContent: "How to put it online" };
  const link = Object.assign(document.createElement("a"), how);
  warn(root, "local", "Friends cannot open this link: it works only on this computer. ", link);
}

function warn(root, kind, ...content) {
  if (root.querySelector(`.${kind}`)) return;
  const note = Object.assign(document.createElement("p"), {
    className: `caution ${kind}`,
    role: "alert",
  });
  note.append(...content);
  root.append(note);
}
