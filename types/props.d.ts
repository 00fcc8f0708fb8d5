import type { TetrisDiagram, TetrisGame } from '../dist/types/entries/index.js';
import type { SettingName } from '../dist/types/settings/page-settings.js';

/** What a template may set on `<tetris-game>`. */
export type GameProps = { [Name in SettingName]?: TetrisGame[Name] | undefined };

type DiagramSetting = 'board' | 'page' | 'rows' | 'mirror' | 'playable' | 'theme' | 'messages';

/** What a template may set on `<tetris-diagram>`. */
export type DiagramProps = { [Name in DiagramSetting]?: TetrisDiagram[Name] | undefined };

/** The elements that show a part of the game.  */
export type PartTag = Exclude<
  Extract<keyof HTMLElementTagNameMap, `tetris-${string}`>,
  'tetris-game' | 'tetris-diagram'
>;

export type PartProps<Tag extends PartTag> = Tag extends 'tetris-board' ? unknown : { for?: string | null | undefined };
