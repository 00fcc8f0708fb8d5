<script setup lang="ts">
import { reactive, ref, useTemplateRef } from 'vue';
import 'tetris-game-element/vue';

const game = useTemplateRef('game');
const isShown = ref(true);
const isExpert = ref(false);
const log = reactive<string[]>([]);
</script>

<template>
  <label><input v-model="isShown" type="checkbox" /> Show</label>
  <label><input v-model="isExpert" type="checkbox" /> Expert</label>
  <button @click="game?.restart()">New game</button>
  <tetris-game
    v-if="isShown"
    ref="game"
    :start-level="isExpert ? 9 : 3"
    :previews.attr="isExpert ? undefined : 2"
    :theme="isExpert ? undefined : 'light'"
    :menu="!isExpert"
    :handling="{ das: isExpert ? 60 : 120 }"
    @game-start="log.push(`Level ${$event.detail.level}`)"
    @game-over="log.push(`${$event.detail.score} points`)"
  />
  <ol>
    <li v-for="(line, index) in log" :key="index">{{ line }}</li>
  </ol>
</template>
