import type { HeadId, HeadReadings } from 'manyheads';
import type { ModelConfig } from 'manyheads/models';

/** `key` tells sources apart, since files arrive in the worker as new objects each time. */
export interface Source {
  key: string;
  from: string | File[];
}

export interface Head extends HeadId {
  /** Such as "4.11". */
  name: string;
  /** [tokens, tokens]; zeros while it is off. */
  weights: Float32Array;
  off: boolean;
  /** Taken with every head on, so that switching one off doesn't reorder them. */
  readings: HeadReadings;
}

export interface Guess {
  token: string;
  probability: number;
  withAllHeads: number;
}

/** One text as one model read it. */
export interface Analysis {
  key: string;
  config: ModelConfig;
  tokens: string[];
  heads: Head[];
  uniform: HeadReadings;
  /** Empty for a model that doesn't predict. */
  guesses: Guess[];
}

/** What the figures about the selected head and word share. */
export interface ViewProps {
  analysis: Analysis;
  busy: boolean;
  selected: Head;
  word: number;
  onword: (word: number) => void;
}
