#!/usr/bin/env node
import "../dist/poshak.js";
