import { destination, display, goTo } from '../state/display.svelte.js';
import type { Section } from '../state/section.js';

/** Whether the element with this id is, or will be, in the section. */
export function holds(section: Pick<Section, 'id' | 'glossary'>, id: string | undefined): boolean {
  if (id?.startsWith('term-')) return section.glossary === true;
  return id?.split('.')[0] === section.id;
}

/** Call again with `arrived` once the section has loaded and its place is final. */
export function scrollToDestination({ arrived }: { arrived: boolean }): void {
  const target = document.getElementById(destination.id ?? '');
  if (target && !display.embed) {
    target.scrollIntoView();
    if (!target.hasAttribute('tabindex')) target.tabIndex = -1;
    target.focus({ preventScroll: true });
  }
  if (arrived) destination.id = undefined;
}

/** Follows links like `#pruning` without losing the state, which lives after the same `#`. */
export function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a[href^="#"]') : null;
  if (!link || event.metaKey || event.ctrlKey || event.shiftKey) return;
  event.preventDefault();
  goTo(link.getAttribute('href')?.slice(1) ?? '');
}

/** An address that was typed or pasted has no state. Back and forward restore their own place. */
export function followAddress({ state }: PopStateEvent): void {
  if (state === null) destination.id = display.at;
}

/** Keeps the section that is being read in the link, so that a shared or reloaded page opens there. */
export function trackReading(section: Pick<Section, 'id' | 'glossary'>) {
  return (element: HTMLElement) => {
    const onCross = (entries: IntersectionObserverEntry[]) => {
      if (!entries.at(-1)?.isIntersecting || display.embed || destination.id) return;
      if (holds(section, display.at ?? 'lab')) return;
      display.set({ at: section.id === 'lab' ? undefined : section.id }, { replace: true });
    };
    const observer = new IntersectionObserver(onCross, { rootMargin: '-30% 0px -69%' });
    observer.observe(element);
    return () => observer.disconnect();
  };
}
