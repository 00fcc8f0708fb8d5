<?php
/** The diagram block's sidebar, in the form that panels.php describes. */

namespace TetrisGameElement;

defined( 'ABSPATH' ) || exit;

function diagram_panels(): array {
	return array(
		'diagram' => array(
			'title'  => __( 'Diagram', 'tetris-game-element' ),
			'fields' => array(
				'board'    => array(
					'label' => __( 'Board', 'tetris-game-element' ),
					'help'  => __( 'Draw and mark it, or paste board text, a fumen link or the Hard Drop wiki’s markup there.', 'tetris-game-element' ),
				),
				'caption'  => array(
					'label' => __( 'Caption', 'tetris-game-element' ),
					'help'  => __( 'Plain text below the picture.', 'tetris-game-element' ),
				),
				'hold'     => array(
					'label' => __( 'Piece in hold', 'tetris-game-element' ),
					'help'  => __( 'One letter.', 'tetris-game-element' ),
				),
				'next'     => array(
					'label' => __( 'Next pieces', 'tetris-game-element' ),
					'help'  => __( 'Their letters, such as TIO. They are drawn beside the board.', 'tetris-game-element' ),
				),
				'marks'    => array(
					'label' => __( 'Marks', 'tetris-game-element' ),
					'help'  => __( 'The ghost cells, digits, crosses and rings that you have drawn on the board, as text.', 'tetris-game-element' ),
				),
				'page'     => array(
					'label' => __( 'First page shown', 'tetris-game-element' ),
					'help'  => __( 'For a fumen with several pages. Readers can turn them.', 'tetris-game-element' ),
				),
				'mirror'   => array(
					'label' => __( 'Mirror the picture', 'tetris-game-element' ),
				),
				'playable' => array(
					'label' => __( 'Let readers play from here', 'tetris-game-element' ),
					'help'  => __( 'The game loads only when a reader asks for it.', 'tetris-game-element' ),
				),
			),
		),
		'look'    => array(
			'title'  => __( 'Size and colours', 'tetris-game-element' ),
			'fields' => array(
				'size'  => array(
					'label' => __( 'Size of a block in pixels', 'tetris-game-element' ),
					'help'  => __( 'By default, that of the text.', 'tetris-game-element' ),
				),
				'rows'  => array(
					'label' => __( 'Height in rows', 'tetris-game-element' ),
					'help'  => __( 'From 1 to 44. By default, what the board needs and one more.', 'tetris-game-element' ),
				),
				'theme' => array(
					'label'  => __( 'Theme', 'tetris-game-element' ),
					'labels' => theme_labels(),
				),
			),
		),
		'wording' => array(
			'title'  => __( 'Wording', 'tetris-game-element' ),
			'fields' => array(
				'messages' => array(
					'labels' => array(
						'play'     => __( 'Button that starts the game', 'tetris-game-element' ),
						'back'     => __( 'Button that ends the game', 'tetris-game-element' ),
						'previous' => __( 'Name of the previous page’s button', 'tetris-game-element' ),
						'next'     => __( 'Name of the next page’s button', 'tetris-game-element' ),
						'diagram'  => __( 'Name for screen readers', 'tetris-game-element' ),
					),
				),
			),
		),
	);
}
