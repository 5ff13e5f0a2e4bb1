/** Runs in the page. Lists each text that is cut off, or lies over another. What can be scrolled to is not cut off. */
export function layoutFaults() {
  /** CSS pixels, and the share of a line's box above and below its letters. */
  const [SLACK, LEADING] = [1.5, 0.2];
  const faults = new Set<string>();
  const shown: { text: string; node: Node; left: number; right: number; top: number; bottom: number }[] = [];
  const walker = document.createTreeWalker(
    document.querySelector('#interface') ?? document.body,
    NodeFilter.SHOW_TEXT,
  );
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const text = node.textContent?.trim().slice(0, 30) ?? '';
    const parent = node.parentElement;
    // The credits roll past, and a notice comes and goes over anything.
    if (text === '' || !parent?.checkVisibility() || parent.closest('.credits, .stored')) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const line of range.getClientRects()) {
      const box = {
        left: line.left,
        right: line.right,
        top: line.top + line.height * LEADING,
        bottom: line.bottom - line.height * LEADING,
      };
      for (let holder: Element | null = parent; holder; holder = holder.parentElement) {
        const { overflowX, overflowY } = getComputedStyle(holder);
        const isWindow = holder === document.body;
        if (!isWindow && overflowX === 'visible') continue;
        const edge = isWindow ? new DOMRect(0, 0, innerWidth, innerHeight) : holder.getBoundingClientRect();
        if (box.bottom <= box.top) break;
        const isCutAcross =
          line.width > 0 && (box.left < edge.left - SLACK || box.right > edge.right + SLACK);
        const isCutDown = box.top < edge.top - SLACK || box.bottom > edge.bottom + SLACK;
        const canScroll = !isWindow && overflowY === 'auto' && edge.height > 2 * line.height;
        if (isCutAcross || (isCutDown && !canScroll)) faults.add(`cut: ${text}`);
        Object.assign(box, { top: Math.max(box.top, edge.top), bottom: Math.min(box.bottom, edge.bottom) });
      }
      if (box.bottom > box.top) shown.push({ text, node, ...box });
    }
  }
  for (const [index, a] of shown.entries()) {
    for (const b of shown.slice(0, index)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (a.node !== b.node && across > SLACK && down > SLACK) faults.add(`overlap: ${b.text} / ${a.text}`);
    }
  }
  return [...faults];
}
