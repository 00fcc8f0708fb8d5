<?php
/** The markup that the shortcodes and the blocks share, for a game and for a match. */

namespace TetrisGameElement;

defined( 'ABSPATH' ) || exit;

/** The class that WordPress gives each element's block. A shortcode takes it too, for game.css. */
const WRAPPER_CLASSES = array(
	'tetris-game'   => 'wp-block-tetris-game-element-game',
	'tetris-versus' => 'wp-block-tetris-game-element-versus',
);

const RIGHT_TO_LEFT = '^(ar|fa|he|ur)(-|$)';

/** WordPress turns the shorter `&#91;` back into a bracket. */
const BRACKET_ENTITIES = array( '[' => '&#091;', ']' => '&#093;' );

/**
 * The element judges the values, so they are only escaped here.
 *
 * @param string                $tag        `tetris-game` or `tetris-versus`.
 * @param array<string, string> $attributes Plain text, by attribute.
 * @param string                $wrapper    A block's attributes for the wrapper, as markup.
 * @param string                $screens    The owner's content for the element's slots, as markup.
 */
function render_game( string $tag, array $attributes, string $wrapper = '', string $screens = '' ): string {
	if ( is_making_excerpt() ) {
		return '';
	}
	if ( is_feed() ) {
		return '<div>' . link_to_post( __( 'Play the game on the website.', 'tetris-game-element' ) ) . '</div>';
	}
	wp_enqueue_script( LOADER_SCRIPT );
	[ $attributes, $id, $below ] = prepare_sharing( without_empty_language( $attributes ) );
	// WordPress's smiley filter stops the whole post with a critical error at a tag of about a million characters.
	if ( strlen( implode( $attributes ) ) > 100000 ) {
		add_filter( 'pre_option_use_smilies', '__return_zero' );
	}
	// Without the inner div, a Shortcode block in a template would put the tag in a paragraph.
	return sprintf(
		"<div %s><style>%s</style><div%s><$tag%s><noscript>%s</noscript>%s</$tag></div>%s</div>",
		$wrapper ?: sprintf( 'class="%s"', WRAPPER_CLASSES[ $tag ] ),
		read_style( 'game.css' ),
		write_attributes( array_filter( array( 'id' => $id, 'style' => room_style( $attributes ), 'dir' => direction( $attributes ) ) ) ),
		write_attributes( $attributes ),
		esc_html__( 'This game needs JavaScript.', 'tetris-game-element' ),
		$screens,
		$below
	);
}

/** An empty `lang` would hide the page's. */
function without_empty_language( array $attributes ): array {
	if ( empty( $attributes['lang'] ) ) {
		unset( $attributes['lang'] );
	}
	return $attributes;
}

/** A low well needs less room. This is the element's `--_flatness`, for game.css. */
function room_style( array $attributes ): string {
	$columns  = whole_number( $attributes['columns'] ?? '', 4, 24 ) ?? 10;
	$rows     = whole_number( $attributes['rows'] ?? '', 8, 40 ) ?? 20;
	$flatness = 1.2 * $rows / $columns;
	return $flatness < 1 ? sprintf( '--flatness:%.4F', $flatness ) : '';
}

function whole_number( string $text, int $min, int $max ): ?int {
	$number = is_numeric( trim( $text ) ) ? (float) $text : NAN;
	return floor( $number ) === $number && $number >= $min && $number <= $max ? (int) $number : null;
}

/** A game in a language of its own also runs that language's way, whichever way the page runs. */
function direction( array $attributes ): string {
	if ( ! isset( $attributes['lang'] ) ) {
		return '';
	}
	return preg_match( '/' . RIGHT_TO_LEFT . '/i', $attributes['lang'] ) ? 'rtl' : 'ltr';
}

function is_making_excerpt(): bool {
	return doing_filter( 'get_the_excerpt' );
}

/** A feed reader runs no script, and may show a style as text. */
function link_to_post( string $text ): string {
	return sprintf( '<a href="%s">%s</a>', esc_url( get_permalink() ), esc_html( $text ) );
}

/** Styles are printed beside the game. A classic theme would print an enqueued one in the footer, and the page would jump. */
function read_style( string $path ): string {
	return trim( preg_replace( '~(?:/\*.*?\*/|\s)+~s', ' ', file_get_contents( dirname( PLUGIN_FILE ) . "/$path" ) ) );
}

/** Gives ` name="value"` pairs that no later content filter takes for markup, a paragraph or a shortcode. */
function write_attributes( array $attributes ): string {
	$entities = BRACKET_ENTITIES + array( "\r\n" => '&#10;', "\r" => '&#10;', "\n" => '&#10;' );
	$pairs    = '';
	foreach ( $attributes as $name => $value ) {
		// `esc_attr` leaves entities alone, so it would change a seed such as `&lt;`.
		$escaped = htmlspecialchars( $value, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' );
		$pairs  .= sprintf( ' %s="%s"', $name, strtr( $escaped, $entities ) );
	}
	return $pairs;
}

function decode_entities( string $html ): string {
	return html_entity_decode( $html, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
}
