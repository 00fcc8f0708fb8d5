<?php
/** The [tetris-diagram] shortcode. Its board is an attribute, or the text that it encloses. */

namespace TetrisGameElement;

defined( 'ABSPATH' ) || exit;

const DIAGRAM_TAGS = array( 'tetris-diagram', 'Tetris-Diagram', 'Tetris-diagram', 'TETRIS-DIAGRAM', 'tetris_diagram' );

/**
 * As `SHORTCODE_PATTERN`, with any enclosed text. That ends at the next diagram, where WordPress's own pattern would
 * let one without an end swallow all up to the end of a later one.
 */
const DIAGRAM_PATTERN = <<<'REGEX'
	~
	(?: <!--.*?--> | <[^<>]*+> ) (*SKIP)(*FAIL)
	| (?<!\[) \[ (?&name) ( (?: [^\]<]++ | <[^\]<>]*+> | <(?![^<>]*+>) )*+ ) \]
	(?: ( (?: [^\[]++ | \[ (?! /? (?&name) ) )*+ ) \[/ (?&name) \s*+ \] )?
	(?(DEFINE) (?<name> tetris[-_]diagram (?![\w-]) ) )
	~xsi
	REGEX;

function register_diagram_shortcode(): void {
	foreach ( DIAGRAM_TAGS as $tag ) {
		add_shortcode( $tag, '__return_empty_string' );
	}
	add_filter( 'pre_do_shortcode_tag', __NAMESPACE__ . '\render_late_diagram', 10, 4 );
	// Early, so that no formatting reaches the board, and a diagram that stands alone keeps its paragraph.
	foreach ( array( ...CONTENT_FILTERS, 'render_block_core/block' ) as $filter ) {
		add_filter( $filter, __NAMESPACE__ . '\render_diagrams', BEFORE_FORMATTING );
	}
	// For an excerpt too, it is this file's pattern that finds where a diagram ends.
	add_filter( 'strip_shortcodes_tagnames', fn( $tags ) => is_making_excerpt() ? array_diff( $tags, DIAGRAM_TAGS ) : $tags );
	add_filter( 'no_texturize_tags', fn( $tags ) => array( ...array_values( $tags ), 'tetris-diagram' ) );
}

function render_diagrams( $content ) {
	if ( false === stripos( (string) $content, '[tetris' ) ) {
		return $content;
	}
	return preg_replace_callback( DIAGRAM_PATTERN, __NAMESPACE__ . '\render_found_diagram', $content ) ?? $content;
}

function render_found_diagram( array $match ): string {
	$attributes = read_attributes( rtrim( $match[1], '/' ), diagram_options() );
	$board      = ( $attributes['board'] ?? '' ) ?: read_enclosed_board( $match[2] ?? '' );
	return render_diagram( array_filter( array( 'board' => $board ) ) + $attributes );
}

/** Rows are often set as code, to line them up. */
function read_enclosed_board( string $html ): string {
	$html = preg_replace( array( '~</?code(?:\s[^<>]*)?>~i', '~</?(?:pre|div)(?:\s[^<>]*)?>~i' ), array( '', "\n" ), $html );
	return restore_typed_characters( 'board', decode_entities( remove_editor_markup( $html ) ) );
}

/** For a template or a theme's `do_shortcode`. `$match` may hold several diagrams, and other shortcodes between them. */
function render_late_diagram( $output, $tag, $parsed_attributes, $match ) {
	if ( false !== $output || ! in_array( $tag, DIAGRAM_TAGS, true ) ) {
		return $output;
	}
	[ $shortcode, $bracket_before ] = $match;
	$rendered                       = render_diagrams( substr( $shortcode, strlen( $bracket_before ) ) );
	// If the pattern has passed it over, running it again would never end.
	return $bracket_before . ( str_starts_with( $rendered, '[' ) ? $rendered : do_shortcode( $rendered ) );
}
