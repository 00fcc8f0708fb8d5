// The main entry, with template types added. It is a declaration file so that building the package needs no Vue.
import type { EmitFn, EmitsToProps, HTMLAttributes, PublicProps } from 'vue';
import type {
  TetrisDiagram,
  TetrisDiagramEventMap,
  TetrisGame,
  TetrisGameEventMap,
  TetrisVersus,
  TetrisVersusEventMap,
} from '../dist/types/entries/index.js';
import type { TetrisLeaderboard, TetrisLeaderboardEventMap } from '../dist/types/entries/leaderboard.js';
import type { TetrisEditor } from '../dist/types/entries/editor.js';
import type { TetrisLesson, TetrisLessonEventMap } from '../dist/types/entries/lesson.js';
import type {
  DiagramProps,
  EditorProps,
  GameProps,
  LeaderboardProps,
  LessonProps,
  PartProps,
  PartTag,
  VersusProps,
} from './props.js';

export * from '../dist/types/entries/index.js';

/** Vue's template checker knows only components, so an element has to be described as one. */
type AsComponent<Element, Props = unknown> = new () => Element & { $props: HTMLAttributes & PublicProps & Props };

type Emits<Events> = { [Name in keyof Events]: (event: Events[Name]) => void };
type GameEmits = Emits<TetrisGameEventMap>;
type VersusEmits = Emits<TetrisVersusEventMap>;
type DiagramEmits = Emits<TetrisDiagramEventMap>;
type LessonEmits = Emits<TetrisLessonEventMap>;
type LeaderboardEmits = Emits<TetrisLeaderboardEventMap>;

type Parts = { [Tag in PartTag]: AsComponent<HTMLElementTagNameMap[Tag], PartProps<Tag>> };

declare module 'vue' {
  interface GlobalComponents extends Parts {
    'tetris-game': AsComponent<TetrisGame & { $emit: EmitFn<GameEmits> }, GameProps & EmitsToProps<GameEmits>>;
    'tetris-versus': AsComponent<
      TetrisVersus & { $emit: EmitFn<VersusEmits> },
      VersusProps & EmitsToProps<VersusEmits>
    >;
    'tetris-diagram': AsComponent<
      TetrisDiagram & { $emit: EmitFn<DiagramEmits> },
      DiagramProps & EmitsToProps<DiagramEmits>
    >;
    'tetris-editor': AsComponent<TetrisEditor, EditorProps>;
    'tetris-lesson': AsComponent<
      TetrisLesson & { $emit: EmitFn<LessonEmits> },
      LessonProps & EmitsToProps<LessonEmits>
    >;
    'tetris-leaderboard': AsComponent<
      TetrisLeaderboard & { $emit: EmitFn<LeaderboardEmits> },
      LeaderboardProps & EmitsToProps<LeaderboardEmits>
    >;
  }
}

// Without this line, a declaration file exports all of its types.
export {};
