/** Scrolls the panel to an element. Unlike `scrollIntoView`, it leaves the host page where it is. */
export function scrollPanelTo(element: HTMLElement): void {
  const body = element.closest('.panel-body');
  body?.scrollBy({ top: element.getBoundingClientRect().top - body.getBoundingClientRect().top });
}
