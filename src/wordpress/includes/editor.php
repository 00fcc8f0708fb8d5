<?php
/** Gives the editor its scripts, and what they need to know. */

namespace TetrisGameElement;

defined( 'ABSPATH' ) || exit;

/** The files in editor/. Each needs those before it, and each block.json names its own. */
const EDITOR_SCRIPTS = array( 'settings', 'wording', 'look', 'screens', 'board', 'block-parts', 'game-block', 'versus-block', 'leaderboard-block', 'diagram-block' );

function register_editor(): void {
	$needs = array( 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-core-data', 'wp-data', 'wp-element', 'wp-html-entities' );
	foreach ( EDITOR_SCRIPTS as $name ) {
		wp_register_script( "tetris-game-element-$name", plugins_url( "editor/$name.js", PLUGIN_FILE ), $needs, VERSION, true );
		$needs = array( "tetris-game-element-$name" );
	}
	wp_add_inline_script( 'tetris-game-element-settings', 'window.tetrisGameBlock = ' . wp_json_encode( editor_config() ) . ';', 'before' );

	$styles = array( 'game' => 'game.css', 'screen' => 'screen/style.css', 'leaderboard' => 'leaderboard/style.css' );
	foreach ( $styles as $name => $path ) {
		wp_register_style( "tetris-game-element-$name", plugins_url( $path, PLUGIN_FILE ), array(), VERSION );
	}
	$needs = array( 'tetris-game-element-game', 'tetris-game-element-screen', 'tetris-game-element-leaderboard' );
	wp_register_style( 'tetris-game-element-editor', plugins_url( 'editor/editor.css', PLUGIN_FILE ), $needs, VERSION );
}

/** Texts are translated here and not in the scripts, so that one .mo file translates the whole plugin. */
function editor_config(): array {
	return element() + array(
		'diagram'      => array( 'options' => diagram_options(), 'panels' => diagram_panels() ),
		'leaderboard'  => array(
			'options'        => leaderboard_options(),
			'panels'         => leaderboard_panels(),
			'listAttributes' => LIST_ATTRIBUTES,
			'gameAttributes' => CONTEST_GAME_ATTRIBUTES,
			'siteServer'     => site_server(),
			'noServer'       => no_server_text(),
		),
		'online'       => array(
			'siteServer' => site_server(),
			'noServer'   => no_match_server_text(),
			'note'       => __( 'This preview shows only the look. View the post to play online.', 'tetris-game-element' ),
		),
		'versusPanels' => versus_panels(),
		'panels'       => panels(),
		'colors'       => colors(),
		'pictures'     => pictures(),
		'colorPattern' => COLOR_PATTERN,
		'rightToLeft'  => RIGHT_TO_LEFT,
		'shareHere'    => SHARE_HERE,
		'scriptUrl'    => classic_script_url(),
		'loaderUrl'    => loader_url(),
		'screens'      => array(
			'ready'  => __( 'Start screen', 'tetris-game-element' ),
			'paused' => __( 'Pause screen', 'tetris-game-element' ),
			'over'   => __( 'Result screen', 'tetris-game-element' ),
		),
		'commonTexts'  => array(
			'start'     => __( 'Start button', 'tetris-game-element' ),
			'gameOver'  => __( 'Title when the game is over', 'tetris-game-element' ),
			'win'       => __( 'Title when the goal is reached', 'tetris-game-element' ),
			'playAgain' => __( 'Play again button', 'tetris-game-element' ),
			'tetris'    => __( 'Cheer for four lines at once', 'tetris-game-element' ),
			'label'     => __( 'Name for screen readers', 'tetris-game-element' ),
		),
		'texts'        => array(
			'unset'      => __( 'Default', 'tetris-game-element' ),
			'amount'     => __( 'How many', 'tetris-game-element' ),
			'shape'      => __( 'Shape to build', 'tetris-game-element' ),
			'shapeHelp'  => __( 'Draw the whole board as it should end up, and press “Shape as goal”.', 'tetris-game-element' ),
			'draw'       => __( 'Draw the board', 'tetris-game-element' ),
			'done'       => __( 'Done', 'tetris-game-element' ),
			'boardText'  => __( 'The editor did not load, so here is the board as text', 'tetris-game-element' ),
			'title'      => __( 'Title of the start screen', 'tetris-game-element' ),
			'otherText'  => __( 'Change another text', 'tetris-game-element' ),
			'chooseText' => __( 'Choose a text…', 'tetris-game-element' ),
			'keepBraces' => __( 'The game fills in the words in braces.', 'tetris-game-element' ),
			'remove'     => __( 'Remove', 'tetris-game-element' ),
			'shareHere'  => __( 'Share a link to this page', 'tetris-game-element' ),
			'shareHelp'  => __( 'Whoever opens the link watches the game here, and can then play.', 'tetris-game-element' ),
			'badLink'    => __( 'This link is not used. Begin it with https://, http:// or /, and put {replay} in it.', 'tetris-game-element' ),
		),
	);
}
