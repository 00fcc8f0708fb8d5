<!-- Only compiled, never run. An expected error that does not come is an error itself. -->
<script setup lang="ts">
import 'tetris-game-element/vue';
</script>

<template>
  <tetris-game class="game" style="height: 600px" storage-key="mine" :seed="42" sound>
    <tetris-board id="well" />
  </tetris-game>

  <tetris-diagram board="XX.." :page="2" mirror @page-change="console.log($event.detail.page)" />

  <!-- @vue-expect-error: not a number -->
  <tetris-diagram page="last" />
  <!-- @vue-expect-error: no such theme -->
  <tetris-game theme="pink" />
  <!-- @vue-expect-error: not a number -->
  <tetris-game start-level="high" />
  <!-- @vue-expect-error: no such setting -->
  <tetris-game :handling="{ speed: 1 }" />
  <!-- @vue-expect-error: read-only -->
  <tetris-game :score="1" />
  <!-- @vue-expect-error: not in this event's detail -->
  <tetris-game @level-up="console.log($event.detail.score)" />
  <!-- @vue-expect-error: a prop of the game, not of its parts -->
  <tetris-board theme="dark" />
</template>
