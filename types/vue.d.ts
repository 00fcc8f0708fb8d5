// The main entry, with template types added. It is a declaration file so that building the package needs no Vue.
import type { EmitFn, EmitsToProps, HTMLAttributes, PublicProps } from 'vue';
import type { TetrisGame, TetrisGameEventMap } from '../dist/types/entries/index.js';
import type { GameProps, PartProps, PartTag } from './props.js';

export * from '../dist/types/entries/index.js';

/** Vue's template checker knows only components, so an element has to be described as one. */
type AsComponent<Element, Props = unknown> = new () => Element & { $props: HTMLAttributes & PublicProps & Props };

type Emits = { [Name in keyof TetrisGameEventMap]: (event: TetrisGameEventMap[Name]) => void };

type Parts = { [Tag in PartTag]: AsComponent<HTMLElementTagNameMap[Tag], PartProps<Tag>> };

declare module 'vue' {
  interface GlobalComponents extends Parts {
    'tetris-game': AsComponent<TetrisGame & { $emit: EmitFn<Emits> }, GameProps & EmitsToProps<Emits>>;
  }
}

// Without this line, a declaration file exports all of its types.
export {};
