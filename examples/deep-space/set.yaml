# Twelve made-up cards over the practice set: use this folder with --cards.
version: 1
name: deep-space
title: A made-up expansion
date: 2026-12-29
extends: practice
mark: DS
cards: cards.csv
