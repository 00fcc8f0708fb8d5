<?php
/** Does a translator's work: puts each text of the plugin's template between « and », and installs the result. */

require __DIR__ . '/wp-includes/pomo/po.php';
require __DIR__ . '/wp-includes/pomo/mo.php';

$template = new PO();
$template->import_from_file( __DIR__ . '/wp-content/plugins/tetris-game-element/languages/tetris-game-element.pot' );

$translation = new MO();
$translation->set_headers( $template->headers );
foreach ( $template->entries as $entry ) {
	$entry->translations = array( "«{$entry->singular}»" );
	$translation->add_entry( $entry );
}

$folder = __DIR__ . '/wp-content/languages/plugins';
is_dir( $folder ) || mkdir( $folder, 0777, true );
$translation->export_to_file( "$folder/tetris-game-element-eo.mo" );
