import type { TetrisDiagram, TetrisGame, TetrisVersus } from '../dist/types/entries/index.js';
import type { TetrisLeaderboard } from '../dist/types/entries/leaderboard.js';
import type { LeaderboardSettingName } from '../dist/types/tags/leaderboard/settings.js';
import type { TetrisEditor } from '../dist/types/entries/editor.js';
import type { EditorSettingName } from '../dist/types/tags/editor/settings.js';
import type { TetrisLesson } from '../dist/types/entries/lesson.js';
import type { LessonSettingName } from '../dist/types/tags/lesson/settings.js';
import type { VersusSettingName } from '../dist/types/tags/versus/settings.js';
import type { GameSettingName } from '../dist/types/store/settings/page-settings.js';

/** What a template may set on `<tetris-game>`. */
export type GameProps = { [Name in GameSettingName]?: TetrisGame[Name] | undefined };

/** What a template may set on `<tetris-versus>`. */
export type VersusProps = { [Name in VersusSettingName]?: TetrisVersus[Name] | undefined };

type DiagramSetting =
  'board' | 'marks' | 'hold' | 'next' | 'caption' | 'page' | 'rows' | 'mirror' | 'playable' | 'theme' | 'messages';

/** What a template may set on `<tetris-diagram>`. */
export type DiagramProps = { [Name in DiagramSetting]?: TetrisDiagram[Name] | undefined };

/** What a template may set on `<tetris-leaderboard>`. */
export type LeaderboardProps = { [Name in LeaderboardSettingName]?: TetrisLeaderboard[Name] | undefined };

/** What a template may set on `<tetris-editor>`. */
export type EditorProps = { [Name in EditorSettingName | 'name']?: TetrisEditor[Name] | undefined };

/** What a template may set on `<tetris-lesson>`. */
export type LessonProps = { [Name in LessonSettingName]?: TetrisLesson[Name] | undefined };

/** The elements that show a part of the game.  */
export type PartTag = Exclude<
  Extract<keyof HTMLElementTagNameMap, `tetris-${string}`>,
  'tetris-game' | 'tetris-versus' | 'tetris-diagram' | 'tetris-leaderboard' | 'tetris-lesson' | 'tetris-editor'
>;

export type PartProps<Tag extends PartTag> = Tag extends 'tetris-board' ? unknown : { for?: string | null | undefined };
