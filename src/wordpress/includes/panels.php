<?php
/** The game block's sidebar: its panels, and the words for each attribute in them. The other blocks borrow from it. */

namespace TetrisGameElement;

defined( 'ABSPATH' ) || exit;

/** Each panel has a `title`, and may have an `intro` and `fields`. A field may have `label`, `help` and `labels` of choices. */
function panels(): array {
	return array(
		'game'       => array(
			'title'  => __( 'Game', 'tetris-game-element' ),
			'fields' => array(
				'mode'       => array(
					'label'  => __( 'Mode', 'tetris-game-element' ),
					'help'   => __( 'How a game ends.', 'tetris-game-element' ),
					'labels' => array(
						'marathon' => __( 'Marathon: last as long as you can', 'tetris-game-element' ),
						'sprint'   => __( 'Sprint: 40 lines, fast', 'tetris-game-element' ),
						'ultra'    => __( 'Ultra: two minutes', 'tetris-game-element' ),
						'zen'      => __( 'Zen: no hurry, no end', 'tetris-game-element' ),
						'puzzle'   => __( 'Puzzle: your board and pieces', 'tetris-game-element' ),
						'dig'      => __( 'Dig: clear grey rows, fast', 'tetris-game-element' ),
					),
				),
				'goal'       => array(
					'label'  => __( 'Goal', 'tetris-game-element' ),
					'help'   => __( 'What wins the game, in place of the mode’s own goal. To join goals with “then” or “or”, open “Draw the board”.', 'tetris-game-element' ),
					'labels' => array(
						'lines'         => __( 'Clear lines', 'tetris-game-element' ),
						'score'         => __( 'Score points', 'tetris-game-element' ),
						'garbage'       => __( 'Dig out grey rows', 'tetris-game-element' ),
						't-spin'        => __( 'Clear lines with a T-spin', 'tetris-game-element' ),
						'perfect-clear' => __( 'Empty the playing field', 'tetris-game-element' ),
						'shape'         => __( 'Build a shape', 'tetris-game-element' ),
					),
				),
				'time-limit' => array(
					'label' => __( 'Time limit', 'tetris-game-element' ),
					'help'  => __( 'Such as 60 for seconds, 2m or 1:30. From 5 seconds to a day.', 'tetris-game-element' ),
				),
				'rules'      => array(
					'label'  => __( 'Rules', 'tetris-game-element' ),
					'labels' => array(
						'standard'  => __( 'Standard', 'tetris-game-element' ),
						'guideline' => __( 'Guideline: modern, with hold', 'tetris-game-element' ),
						'bomb'      => __( 'Bomb', 'tetris-game-element' ),
						'stages'    => __( 'Stages', 'tetris-game-element' ),
						'plain'     => __( 'Plain', 'tetris-game-element' ),
						'classic'   => __( 'Classic: as on the NES', 'tetris-game-element' ),
					),
				),
			),
		),
		'difficulty' => array(
			'title'  => __( 'Speed and size', 'tetris-game-element' ),
			'fields' => array(
				'gravity'     => array(
					'label' => __( 'Fall speed (gravity)', 'tetris-game-element' ),
					'help'  => __( '1 is normal, 0.5 half as fast and 2 twice as fast, up to 20. At 0, pieces wait for the player.', 'tetris-game-element' ),
				),
				'start-level' => array(
					'label' => __( 'Start level', 'tetris-game-element' ),
					'help'  => __( 'From 1 to 30, or 0 to 29 in Classic. Higher levels are faster.', 'tetris-game-element' ),
				),
				'columns'     => array(
					'label' => __( 'Width in columns', 'tetris-game-element' ),
					'help'  => __( 'Of the playing field: 4 to 24. Normally 10.', 'tetris-game-element' ),
				),
				'rows'        => array(
					'label' => __( 'Height in rows', 'tetris-game-element' ),
					'help'  => __( 'From 8 to 40. Normally 20.', 'tetris-game-element' ),
				),
				'previews'    => array(
					'label' => __( 'Previews of next pieces', 'tetris-game-element' ),
					'help'  => __( 'From 0 to 6.', 'tetris-game-element' ),
				),
			),
		),
		'colors'     => array(
			'title'  => __( 'Colours', 'tetris-game-element' ),
			'fields' => array(
				'theme' => array(
					'label'  => __( 'Theme', 'tetris-game-element' ),
					'help'   => __( 'The colours below replace those of the theme.', 'tetris-game-element' ),
					'labels' => theme_labels(),
				),
			),
		),
		'pictures'   => array(
			'title' => __( 'Pictures', 'tetris-game-element' ),
			'intro' => __( 'A piece’s picture fills each of its four blocks, so a square one is best.', 'tetris-game-element' ),
		),
		'screens'    => array(
			'title' => __( 'Your own content', 'tetris-game-element' ),
			'intro' => __( 'Put a logo, a text or a button on a screen. You edit it below the game, and see it in place on the published page.', 'tetris-game-element' ),
		),
		'wording'    => array(
			'title'  => __( 'Language and wording', 'tetris-game-element' ),
			'fields' => array(
				'lang'     => array(
					'label' => __( 'Language', 'tetris-game-element' ),
					'help'  => __( 'By default, that of the site.', 'tetris-game-element' ),
				),
				'messages' => array(),
			),
		),
		'sharing'    => array(
			'title'  => __( 'Sharing', 'tetris-game-element' ),
			'intro'  => __( 'With a link, the result screen offers to share or copy it.', 'tetris-game-element' ),
			'fields' => array(
				'share-url' => array(
					'label' => __( 'Link to another page', 'tetris-game-element' ),
					'help'  => __( 'For a page that can show a replay. The player’s game goes where you write {replay}.', 'tetris-game-element' ),
				),
			),
		),
		'page'       => array(
			'title'  => __( 'On the page', 'tetris-game-element' ),
			'fields' => array(
				'autofocus'      => array(
					'label' => __( 'Take the keyboard at once (autofocus)', 'tetris-game-element' ),
					'help'  => __( 'Visitors need not click the game first. Best on a page that holds little else.', 'tetris-game-element' ),
				),
				'autostart'      => array(
					'label' => __( 'Skip the start screen (autostart)', 'tetris-game-element' ),
				),
				'attract'        => array(
					'label' => __( 'Play a demo until the visitor starts', 'tetris-game-element' ),
				),
				'menu'           => array(
					'label' => __( 'Show a menu', 'tetris-game-element' ),
					'help'  => __( 'Players pick the rules, the mode and the start level.', 'tetris-game-element' ),
				),
				'sound'          => array(
					'label' => __( 'Sound', 'tetris-game-element' ),
					'help'  => __( 'It is never heard before the player acts.', 'tetris-game-element' ),
				),
				'touch-controls' => array(
					'label'  => __( 'Touch controls', 'tetris-game-element' ),
					'labels' => array(
						'auto' => __( 'On touch screens', 'tetris-game-element' ),
						'on'   => __( 'Always', 'tetris-game-element' ),
						'off'  => __( 'Never', 'tetris-game-element' ),
					),
				),
				'full-screen'    => array(
					'label'  => __( 'Full screen button', 'tetris-game-element' ),
					'help'   => __( 'It is shown by default.', 'tetris-game-element' ),
					'labels' => array(
						'on'  => __( 'Shown', 'tetris-game-element' ),
						'off' => __( 'Hidden', 'tetris-game-element' ),
					),
				),
				'storage-key'    => array(
					'label' => __( 'Save progress as (storage key)', 'tetris-game-element' ),
					'help'  => __( 'Type any name, and the visitor’s browser keeps best results and the game in progress. Without one, nothing is stored.', 'tetris-game-element' ),
				),
			),
		),
		'puzzle'     => array(
			'title'  => __( 'Puzzle or replay', 'tetris-game-element' ),
			'intro'  => __( 'A puzzle needs the mode Puzzle, a goal and its pieces.', 'tetris-game-element' ),
			'fields' => array(
				'board'  => array(
					'label' => __( 'Board', 'tetris-game-element' ),
					'help'  => __( 'Draw the blocks at the start, or paste board text or a fumen link there. It also says whether a puzzle can be solved.', 'tetris-game-element' ),
				),
				'queue'  => array(
					'label' => __( 'Queue of pieces', 'tetris-game-element' ),
					'help'  => __( 'Their letters, such as TIO, or a pattern, such as T,[SZ],*p3. A puzzle has only these, and another game begins with them.', 'tetris-game-element' ),
				),
				'hold'   => array(
					'label' => __( 'Piece in hold', 'tetris-game-element' ),
					'help'  => __( 'One letter.', 'tetris-game-element' ),
				),
				'hints'  => array(
					'label' => __( 'Offer hints', 'tetris-game-element' ),
					'help'  => __( 'A puzzle gets the buttons Hint and Show solution.', 'tetris-game-element' ),
				),
				'seed'   => array(
					'label' => __( 'Piece order (seed)', 'tetris-game-element' ),
					'help'  => __( 'Type any word, and every player gets the same pieces.', 'tetris-game-element' ),
				),
				'replay' => array(
					'label' => __( 'Replay', 'tetris-game-element' ),
					'help'  => __( 'Paste a recorded game to show it.', 'tetris-game-element' ),
				),
			),
		),
	);
}

function theme_labels(): array {
	return array(
		'dark'     => __( 'Dark', 'tetris-game-element' ),
		'light'    => __( 'Light', 'tetris-game-element' ),
		'auto'     => __( 'Dark or light, like the visitor’s device', 'tetris-game-element' ),
		'retro'    => __( 'Retro', 'tetris-game-element' ),
		'contrast' => __( 'High contrast', 'tetris-game-element' ),
	);
}

/** The wording panel for another block. `$labels` names the texts that an author can change, by their keys. */
function wording_panel( array $labels ): array {
	[ 'title' => $title, 'fields' => $fields ] = panels()['wording'];
	return array(
		'title'  => $title,
		'fields' => array( 'lang' => $fields['lang'], 'messages' => array( 'labels' => $labels ) ),
	);
}

/** The page panel for another block. `$storage_help` says what that block stores. */
function page_panel( string $storage_help ): array {
	[ 'title' => $title, 'fields' => $fields ] = panels()['page'];
	return array(
		'title'  => $title,
		'fields' => array(
			'sound'          => $fields['sound'],
			'touch-controls' => $fields['touch-controls'],
			'full-screen'    => $fields['full-screen'],
			'storage-key'    => array( 'label' => $fields['storage-key']['label'], 'help' => $storage_help ),
		),
	);
}
