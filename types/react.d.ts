// The main entry, with JSX types added. It is a declaration file so that building the package needs no React.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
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

type ElementProps<Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element>;

/** React listens for whatever follows `on`, letter for letter. */
type Listeners<Events> = {
  [Name in keyof Events & string as `on${Name}`]?: ((event: Events[Name]) => void) | undefined;
};

/** A server writes props out as they are spelled, so it needs the attributes' names. */
interface HyphenatedProps {
  'start-level'?: GameProps['startLevel'];
  'touch-controls'?: GameProps['touchControls'];
  'storage-key'?: GameProps['storageKey'];
  'time-limit'?: GameProps['timeLimit'];
  'share-url'?: GameProps['shareUrl'];
}

interface HyphenatedVersusProps extends Pick<HyphenatedProps, 'touch-controls' | 'storage-key'> {
  'bot-level'?: VersusProps['botLevel'];
}

type Parts = { [Tag in PartTag]: ElementProps<HTMLElementTagNameMap[Tag]> & PartProps<Tag> };

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends Parts {
      'tetris-game': ElementProps<TetrisGame> & GameProps & HyphenatedProps & Listeners<TetrisGameEventMap>;
      'tetris-versus': ElementProps<TetrisVersus> &
        VersusProps &
        HyphenatedVersusProps &
        Listeners<TetrisVersusEventMap>;
      'tetris-diagram': ElementProps<TetrisDiagram> & DiagramProps & Listeners<TetrisDiagramEventMap>;
      'tetris-editor': ElementProps<TetrisEditor> & EditorProps;
      'tetris-lesson': ElementProps<TetrisLesson> &
        LessonProps &
        Pick<HyphenatedProps, 'storage-key'> &
        Listeners<TetrisLessonEventMap>;
      'tetris-leaderboard': ElementProps<TetrisLeaderboard> &
        LeaderboardProps &
        Pick<HyphenatedProps, 'storage-key'> &
        Listeners<TetrisLeaderboardEventMap>;
    }
  }
}

// Without this line, a declaration file exports all of its types.
export {};
