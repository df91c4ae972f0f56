// Measures the page as it stands, and lists what is wrong with its layout as "kind: what".
// Cards, dialogs and whatever is marked data-overlay may lie over the rest, which then goes unmeasured.
() => {
  const SLACK = 1.5;
  const SMALLEST_TEXT = 12;
  const SMALLEST_TARGET = 44;
  // A piece that only explains itself may be as small as WCAG allows: a miss costs nothing.
  const SMALLEST_PIECE = 24;
  const CONTROL = "a[href], button, input, select, summary, [role=button], [role=tab]";

  const faults = new Set();
  const root = document.documentElement;
  const app = document.querySelector("dialog[open]") ?? document.getElementById("app");
  const largeText = matchMedia("(width < 20em), (height < 18em)").matches;
  const styles = new Map();
  const style = (element) =>
    styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
  const name = (element) => {
    const words = (element.ariaLabel ?? element.textContent).trim().slice(0, 40);
    return `"${words}" in #${element.closest("[id]").id}`;
  };
  const report = (kind, element, more = "") => faults.add(`${kind}: ${name(element)}${more}`);
  const common = (a, b) => {
    const [left, right] = [Math.max(a.left, b.left), Math.min(a.right, b.right)];
    const [top, bottom] = [Math.max(a.top, b.top), Math.min(a.bottom, b.bottom)];
    return { left, right, top, bottom, width: right - left, height: bottom - top };
  };
  const isEmpty = (box) => box.width <= SLACK || box.height <= SLACK;
  const sticksOut = (box, frame, from, to) =>
    box[from] < frame[from] - SLACK || box[to] > frame[to] + SLACK;

  function isShown(element) {
    if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return false;
    for (let each = element; each; each = each.parentElement) {
      const { clip, clipPath, display } = style(each);
      if (clip !== "auto" || clipPath === "inset(50%)" || display === "none") return false;
    }
    return !element.closest("defs, symbol, title, option, textarea");
  }

  /** What is in view of a box inside this element, and whether any of it cannot be scrolled to. */
  function inView(box, element) {
    let [seen, isCut, scrollsX, scrollsY] = [box, false, false, false];
    for (let each = element; each !== document.body; each = each.parentElement) {
      const { overflowX, overflowY, position, textOverflow, display } = style(each);
      const clips = overflowX !== "visible" || overflowY !== "visible";
      const hasBox = !["inline", "contents"].includes(display) || each.matches("svg");
      if (clips && hasBox && !each.ownerSVGElement) {
        const frame = each.getBoundingClientRect();
        const isShortenedName = textOverflow === "ellipsis" && each.matches("bdi");
        scrollsX ||= /auto|scroll/.test(overflowX) || isShortenedName;
        scrollsY ||= /auto|scroll/.test(overflowY);
        isCut ||= !scrollsX && sticksOut(box, frame, "left", "right");
        isCut ||= !scrollsY && overflowY !== "visible" && sticksOut(box, frame, "top", "bottom");
        seen = common(seen, frame);
      }
      if (position === "fixed") break;
    }
    const screen = { left: 0, right: innerWidth, top: 0, bottom: innerHeight };
    isCut ||= !scrollsX && sticksOut(box, screen, "left", "right");
    isCut ||= !scrollsY && !largeText && sticksOut(box, screen, "top", "bottom");
    return { seen: largeText ? seen : common(seen, screen), isCut };
  }

  const overlays = [...app.querySelectorAll(".card, [data-overlay]")].filter(isShown);
  const isOverlaid = (box, element) =>
    overlays.some(
      (each) => !each.contains(element) && !isEmpty(common(box, each.getBoundingClientRect())),
    );

  function measureScrolling() {
    if (root.scrollWidth > innerWidth) faults.add("page scroll: sideways");
    if (largeText) return;
    if (root.scrollHeight > innerHeight) faults.add("page scroll: down");
    const table = document.getElementById("table");
    const hidden = table && isShown(table) ? table.scrollHeight - table.clientHeight : 0;
    if (hidden > SLACK) faults.add(`board scroll: ${hidden} px`);
  }

  /** Each line of text, as the band that its letters fill. */
  function* lines() {
    const walker = document.createTreeWalker(app, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (walker.nextNode()) {
      const element = walker.currentNode.parentElement;
      if (!walker.currentNode.data.trim() || !isShown(element)) continue;
      const { a, b } = element.getScreenCTM?.() ?? { a: 1, b: 0 };
      const size = parseFloat(style(element).fontSize) * Math.hypot(a, b);
      range.selectNodeContents(walker.currentNode);
      // A range's boxes are those of the letters before they were narrowed.
      const boxes = (element.hasAttribute("textLength") ? element : range).getClientRects();
      for (const { left, right, top, bottom, width } of boxes) {
        const middle = (top + bottom) / 2;
        const box = { left, right, width, top: middle - 0.35 * size, bottom: middle + 0.35 * size };
        if (width > 0) yield { element, size, box: { ...box, height: 0.7 * size } };
      }
    }
  }

  function measureText() {
    const earlier = [];
    for (const { element, size, box } of lines()) {
      if (size < SMALLEST_TEXT - 0.3) report("small text", element, `, ${size.toFixed(1)} px`);
      const { seen, isCut } = inView(box, element);
      if (isCut) report("clipped text", element);
      if (isEmpty(seen) || isOverlaid(seen, element)) continue;
      const isBadge = element.ownerSVGElement || style(element).position === "absolute";
      const frame = !isBadge && element.closest(CONTROL)?.getBoundingClientRect();
      const spills = (from, to) => sticksOut(seen, frame, from, to);
      if (frame && (spills("left", "right") || spills("top", "bottom"))) report("spill", element);
      for (const other of earlier) {
        // Text that ends in an ellipsis has two boxes, one on the other.
        if (other.element === element || isEmpty(common(seen, other.seen))) continue;
        report("overlap", element, ` and ${name(other.element)}`);
      }
      earlier.push({ element, seen });
    }
  }

  function measureControls() {
    for (const control of app.querySelectorAll(CONTROL)) {
      const box = control.getBoundingClientRect();
      if (isEmpty(box) || !isShown(control)) continue;
      const least = control.matches("[data-info]") ? SMALLEST_PIECE : SMALLEST_TARGET;
      if (Math.min(box.width, box.height) < least - 0.6 && style(control).display !== "inline") {
        report("small target", control, `, ${Math.round(box.width)}×${Math.round(box.height)}`);
      }
      const { seen, isCut } = inView(box, control.parentElement);
      if (isCut && !control.ownerSVGElement) report("clipped control", control);
      const [x, y] = [seen.left + seen.width / 2, seen.top + seen.height / 2];
      if (isEmpty(seen) || isOverlaid(seen, control) || y > innerHeight) continue;
      const hit = document.elementFromPoint(x, y);
      if (hit && !control.contains(hit)) report("covered", control, ` by ${name(hit)}`);
    }
  }

  measureScrolling();
  measureText();
  measureControls();
  return [...faults];
}
