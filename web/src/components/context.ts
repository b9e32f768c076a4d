import { createContext } from 'svelte';

/** The id of the section that a figure is in. */
export const [sectionId, provideSectionId] = createContext<() => string>();
