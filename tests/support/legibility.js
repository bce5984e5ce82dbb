// What legibility.py asks of a page. Every search goes into shadow roots too.
(() => {
  const SLACK = 1.5; // Pixels by which a letter's box may pass its container's.
  const DISABLED = ":disabled, [disabled], [aria-disabled=true], [data-disabled=true]";
  const TYPED_IN = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])";

  const roots = (root = document) => [
    root,
    ...[...root.querySelectorAll("*")].flatMap((e) => (e.shadowRoot ? roots(e.shadowRoot) : [])),
  ];
  const elements = () => roots().flatMap((root) => [...root.querySelectorAll("*")]);
  const parentOf = (e) => e.parentElement ?? e.getRootNode().host;
  const lineage = (e) => (e ? [e, ...lineage(parentOf(e))] : []);
  const isIcon = (e) => getComputedStyle(e).fontFamily.includes("Material Symbols");
  const isSpeck = (e) => getComputedStyle(e).overflowX !== "visible" && e.offsetWidth <= 1;
  const isOutOfSight = (e) => e.matches("[data-collapsed=true], canvas") || isSpeck(e);
  const isShown = (e) =>
    e.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !lineage(e).some(isOutOfSight);

  function boxesOf(node) {
    const range = new Range();
    range.selectNode(node);
    return [...range.getClientRects()].filter((box) => box.width > 0);
  }

  // Each piece of text: its element, its words, its style, and a box for each of its lines.
  function texts() {
    return elements().flatMap((element) => {
      const isField = element.matches(TYPED_IN);
      const nodes = [...element.childNodes].filter((n) => n instanceof Text && n.data.trim());
      const words = isField
        ? element.value || element.placeholder
        : nodes.map((n) => n.data).join("");
      if (!words || !isShown(element) || isIcon(element)) return [];
      const style = getComputedStyle(element, isField && !element.value ? "::placeholder" : null);
      const boxes = isField ? [element.getBoundingClientRect()] : nodes.flatMap(boxesOf);
      return [{ element, words, style, boxes }];
    });
  }

  function named(element, words) {
    const place = lineage(element).find((e) => e.getAttribute("class") || e.dataset.testid);
    const name = place.dataset.testid ?? place.getAttribute("class");
    return `“${words.trim().slice(0, 50)}” (${element.localName} in ${name})`;
  }

  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });

  function rgba(colour) {
    canvas.clearRect(0, 0, 1, 1);
    canvas.fillStyle = colour;
    canvas.fillRect(0, 0, 1, 1);
    return [...canvas.getImageData(0, 0, 1, 1).data];
  }

  function ink({ element, words, style, boxes }) {
    const isDrawn = element instanceof SVGElement;
    const [red, green, blue, alpha] = rgba(isDrawn ? style.fill : style.color);
    const opacities = [
      alpha / 255,
      isDrawn ? style.fillOpacity : 1,
      style.opacity,
      ...lineage(parentOf(element)).map((e) => getComputedStyle(e).opacity),
    ];
    return {
      name: named(element, words),
      colour: [red, green, blue],
      opacity: opacities.reduce((product, each) => product * each),
      boxes: boxes.map((box) => [box.left, box.top, box.right, box.bottom]),
    };
  }

  function isClippedBy(container, box, isTurned) {
    const leading = (isTurned ? box.width : box.height) / 4; // A line is taller than its letters.
    const [across, down] = isTurned ? [leading, SLACK] : [SLACK, leading];
    const { overflowX, overflowY } = getComputedStyle(container);
    const edge = container.getBoundingClientRect();
    const passesASide = box.left < edge.left - across || box.right > edge.right + across;
    const passesAnEnd = box.top < edge.top - down || box.bottom > edge.bottom + down;
    return (overflowX !== "visible" && passesASide) || (overflowY === "hidden" && passesAnEnd);
  }

  function isTooLongForItsField({ element, words, style }) {
    canvas.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const { paddingLeft, paddingRight } = getComputedStyle(element);
    const room = element.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    return canvas.measureText(words).width > room + SLACK;
  }

  function isCutOff(text) {
    const { element, words, boxes } = text;
    if (element.matches("input") && isTooLongForItsField(text)) return true;
    if (element.closest(".vega-embed") && words.endsWith("…")) return true;
    const containers = lineage(element).filter((e) => !e.matches("html, body, #root"));
    const isTurned = Math.abs(element.getCTM?.().a ?? 1) < 0.01; // As is the title of a y axis.
    return boxes.some((box) => containers.some((each) => isClippedBy(each, box, isTurned)));
  }

  function scrollsSideways(e) {
    const mayScroll =
      e.matches("html") || ["auto", "scroll"].includes(getComputedStyle(e).overflowX);
    return mayScroll && e.scrollWidth > e.clientWidth + 1 && isShown(e);
  }

  const paint = new CSSStyleSheet();

  window.legibility = {
    inks: () =>
      texts()
        .filter(({ element }) => !lineage(element).some((e) => e.matches(DISABLED)))
        .map(ink),
    cutOff: () => [
      ...texts()
        .filter(isCutOff)
        .map(({ element, words }) => `${named(element, words)} is cut off`),
      ...elements()
        .filter(scrollsSideways)
        .map((e) => `${named(e, e.textContent)} scrolls sideways`),
    ],
    // Gives every letter this colour, and changes nothing else. With none, it gives theirs back.
    paintLetters(colour) {
      const rules = `*, ::placeholder { -webkit-text-fill-color: ${colour} !important }
                     text, tspan { fill: ${colour} !important }
                     * { transition: none !important }`;
      paint.replaceSync(colour ? rules : "");
      for (const root of roots()) root.adoptedStyleSheets = [paint];
    },
  };
})();
