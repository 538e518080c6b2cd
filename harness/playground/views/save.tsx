const painting = [
  ...["fill", "fill-opacity", "fill-rule", "paint-order"],
  ...["stroke", "stroke-width", "stroke-opacity", "stroke-linecap", "stroke-linejoin"],
  ...["stroke-dasharray", "font-family", "font-weight", "text-anchor"],
];

/**
 * A copy that needs no style sheet, so that it looks the same in any editor or slide. Like the
 * command line's pictures it is on white paper, whatever the theme.
 */
function standalone(svg: SVGSVGElement) {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  svg.style.colorScheme = "light";
  const originals = svg.querySelectorAll("*");
  copy.querySelectorAll("*").forEach((element, i) => {
    const style = getComputedStyle(originals[i]);
    element.removeAttribute("class");
    if (element.getAttribute("d") === "") element.remove();
    if (element.tagName === "g") return;
    for (const name of painting) element.setAttribute(name, style.getPropertyValue(name));
  });

  svg.style.colorScheme = "";

  const { x, y, width, height } = svg.viewBox.baseVal;
  const paper = document.createElementNS(svg.namespaceURI, "rect");
  for (const [name, value] of Object.entries({ x, y, width, height, fill: "#fff" }))
    paper.setAttribute(name, String(value));
  copy.prepend(paper);
  copy.setAttribute("width", "800");
  copy.setAttribute("height", String(Math.round((800 * height) / width)));
  return new XMLSerializer().serializeToString(copy);
}

export function save(name: string, type: string, text: string) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Saves the board, or the tree or chart beside it, as it is on screen. */
export function SaveSvg({
  what,
  name,
  disabled,
}: {
  what: "board" | "tree" | "chart";
  name: string;
  disabled?: boolean;
}) {
  const onClick = () => {
    const svg = document.querySelector<SVGSVGElement>(
      what === "board" ? ".square > svg" : ".chart > svg",
    );
    if (svg) save(`${name}-${what}.svg`, "image/svg+xml", standalone(svg));
  };
  return (
    <button type="button" title="As an SVG file" disabled={disabled} onClick={onClick}>
      Save {what}
    </button>
  );
}
