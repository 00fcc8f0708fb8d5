<?php
/**
 * Reads a shortcode's attributes as editors save them. WordPress's own parser splits a value at its spaces when the
 * quotes are curled, and loses one that holds a link.
 */

namespace TetrisGameElement;

defined( 'ABSPATH' ) || exit;

/** Any character may be meant in these, so their dots and dashes are not restored. */
const FREE_TEXT_ATTRIBUTES = array( 'seed', 'storage-key', 'messages', 'caption' );

/** JSON is tried first, as it holds quotes of any kind. Then straight quotes, so that they may enclose curled ones. */
const ATTRIBUTE_PATTERN = <<<'REGEX'
	~
	([\w\p{Pd}]++)
	(?: \s*+ = \s*+ (?|
		(?&quote)? ( \{ \s*+ (?&double) (?&piece)*? (?&double) \s*+ \} ) (?&quote)? (?&end)
		| " ([^"]*+) " (?&end)
		| ' ([^']*+) ' (?&end)
		| (?&double) ((?&piece)*?) (?&double) (?&end)
		| (?&single) ((?&piece)*?) (?&single) (?&end)
		| (?&quote)? (\S*+)
	) )?
	(?(DEFINE)
		(?<double> ["“”„″«»] | &quot; | &\#0*34; )
		(?<single> ['‘’‚′] | &apos; | &\#0*39; )
		(?<quote> (?&double) | (?&single) )
		(?<piece> (?> [\w-]+ | . ) ) # Whole words, or a long replay would pass the backtrack limit.
		(?<end> (?= [\s,] | $ ) )
	)
	~xsu
	REGEX;

/**
 * @param string $html    What stands between the shortcode's name and `]`.
 * @param array  $options Those that the shortcode takes.
 * @return array<string, string> Plain text, by attribute. A bare attribute is empty, and an unknown one is left out.
 */
function read_attributes( string $html, array $options ): array {
	preg_match_all( ATTRIBUTE_PATTERN, remove_editor_markup( $html ), $pairs, PREG_SET_ORDER );
	$attributes = array();
	foreach ( $pairs as $pair ) {
		$name = find_attribute( $pair[1], $options );
		if ( $name ) {
			$attributes[ $name ] = restore_typed_characters( $name, decode_entities( $pair[2] ?? '' ) );
		}
	}
	return $attributes;
}

/** Takes out the line breaks, paragraphs, links and special spaces that an editor adds. Other tags stay, as text. */
function remove_editor_markup( string $html ): string {
	$html = preg_replace( '~(?:(?:</?(?:br|p)(?:\s[^<>]*)?/?>|<!-- /?wp:[^<>]*>|[\r\n])\s*)+~i', "\n", $html );
	$html = preg_replace( '~</?(?:a|span)(?:\s[^<>]*)?>~i', '', $html );
	$html = preg_replace_callback( '/&#?\w+;/', __NAMESPACE__ . '\decode_unless_ascii', $html );
	return str_replace( array( "\u{a0}", "\u{202f}" ), ' ', $html );
}

/** An escaped ASCII character has to wait until the values are apart: `&quot;` may stand inside one. */
function decode_unless_ascii( array $entity ): string {
	$character = decode_entities( $entity[0] );
	return strlen( $character ) > 1 ? $character : $entity[0];
}

/** Undoes typography. Only in a replay or a board can several hyphens stand in a row. */
function restore_typed_characters( string $name, string $value ): string {
	if ( 'messages' === $name && null === json_decode( $value ) ) {
		return straighten_json( $value );
	}
	if ( 'lang' === $name ) {
		// WordPress itself writes `pt_BR`.
		$value = strtr( $value, '_', '-' );
	}
	if ( in_array( $name, FREE_TEXT_ATTRIBUTES, true ) ) {
		return $value;
	}
	$dashes = in_array( $name, array( 'replay', 'board' ), true ) ? array( '–' => '--', '—' => '---' ) : array( '–' => '-', '—' => '-' );
	return trim( strtr( $value, $dashes + array( '‑' => '-', '…' => '...', '×' => 'x' ) ) );
}

/** Only the quotes beside JSON's own punctuation are straightened. The others are part of a text. */
function straighten_json( string $json ): string {
	$curled = '[“”„″«»]';
	$any    = '["“”„″«»]';
	$joints = "~^\\s*\\{\\s*$curled|$any\\s*[:,]\\s*$any|$curled\\s*\\}\\s*$~u";
	$json   = preg_replace_callback( $joints, fn( $joint ) => preg_replace( "~$curled~u", '"', $joint[0] ), $json );
	return strtr( $json, "\n", ' ' );
}
