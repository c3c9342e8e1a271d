local world = dofile(minetest.get_modpath("worldbake") .. "/world.lua")

local texture = minetest.get_modpath("default") and "default_stone.png^[colorize:#000000:150"
	or "[combine:16x16^[noalpha^[colorize:#38373c:255"

minetest.register_node("worldbake:bedrock", {
	description = "Bedrock",
	tiles = {texture},
	groups = {not_in_creative_inventory = 1},
	is_ground_content = false,
	diggable = false,
	drop = "",
	can_dig = function() return false end,
	on_blast = function() end,
})

-- This holds for whichever node the floor is mapped to.
local is_protected = minetest.is_protected
function minetest.is_protected(pos, name)
	return pos.y <= world.floor or is_protected(pos, name)
end

local function move_to_spawn(player)
	player:set_pos(vector.new(world.spawn))
	return true
end

-- Ours runs first, so that a bed or static_spawnpoint has the last word.
local function register_first(register, callbacks)
	register(move_to_spawn)
	table.insert(callbacks, 1, table.remove(callbacks))
end

register_first(minetest.register_on_newplayer, minetest.registered_on_newplayers)
register_first(minetest.register_on_respawnplayer, minetest.registered_on_respawnplayers)
